"""The release's number. The build reads it from here."""

VERSION = "3.0.0"
