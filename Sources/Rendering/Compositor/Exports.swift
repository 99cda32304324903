@_exported import AcetatePlan
@_exported import AcetateScene
