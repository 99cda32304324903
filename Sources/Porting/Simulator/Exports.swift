// Every rewritten module imports this one, since on iOS Foundation and XCTest bring these along.
@_exported import CoreImage
@_exported import UIKit
