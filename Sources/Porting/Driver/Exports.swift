@_exported import AcetateToolchain
@_exported import Foundation
