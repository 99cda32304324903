// swift-tools-version: 5.9
import PackageDescription

// An ordinary iOS package, which knows nothing of Acetate: `acetate run Postcards`.
let package: Package = Package(
    name: "Postcards",
    platforms: [.iOS(.v17)],
    targets: [
        .target(name: "PostcardFeed"),
        .executableTarget(name: "Postcards", dependencies: ["PostcardFeed"]),
    ]
)
