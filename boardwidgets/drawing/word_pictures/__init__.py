"""A picture for each mathematical word of the glossary. None uses a lesson's own numbers."""
