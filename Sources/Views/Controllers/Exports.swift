@_exported import AcetateControls
@_exported import AcetateLists
