@_exported import AcetateCodecs
@_exported import CoreGraphics
