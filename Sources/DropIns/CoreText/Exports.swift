@_exported import AcetateText
@_exported import CoreGraphics
