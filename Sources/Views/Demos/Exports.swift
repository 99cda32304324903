@_exported import AcetateLists
