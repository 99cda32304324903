@_exported import AcetateLayers
@_exported import CoreGraphics
