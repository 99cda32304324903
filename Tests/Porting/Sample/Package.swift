// swift-tools-version: 5.9
import PackageDescription

// Written as for iOS, with no word of Linux or Acetate. Tests/Program/porting builds and runs it.
let package = Package(
    name: "Dial",
    platforms: [.iOS(.v15)],
    dependencies: [.package(path: "Parts")],
    targets: [
        .target(
            name: "Dial", dependencies: [.product(name: "Parts", package: "Parts", condition: .when(platforms: [.iOS]))]
        ),
        .testTarget(name: "DialTests", dependencies: ["Dial"]),
    ])
