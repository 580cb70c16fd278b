"""What the editor's controls do. The lesson itself is kept by `activities.authoring`."""
