@_exported import AcetateControllers
@_exported import CoreText
@_exported import ImageIO
@_exported import QuartzCore
