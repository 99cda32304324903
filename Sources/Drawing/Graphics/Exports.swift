@_exported import AcetateBase
@_exported import AcetateKernels
// As on Apple's systems, importing the graphics types brings `CGFloat`, `CGPoint` and `CGRect` along.
@_exported import Foundation
