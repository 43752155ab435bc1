"""Battle figures: a job is a costume on a posed rig, and an arm is a list of poses."""
