@_exported import AcetateLayers
