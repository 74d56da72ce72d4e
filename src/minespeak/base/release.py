"""The release's number. The build reads it from here."""

VERSION = "4.0.0"
