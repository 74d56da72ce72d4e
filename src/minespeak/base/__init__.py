"""What every other package may use: values, errors, files, key names and messages."""
