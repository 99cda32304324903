@_exported import AcetatePlan
