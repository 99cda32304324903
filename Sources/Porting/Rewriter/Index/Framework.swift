/// What is known of Apple's modules.
enum Framework {
    /// How to tell the names that belong to something that is not here.
    struct Names {
        var prefixes: [String] = []
        var exact: Set<String> = []

        func contains(_ name: String) -> Bool {
            exact.contains(name)
                || prefixes.contains { prefix in
                    let rest: Substring = name.dropFirst(prefix.count)
                    return name.hasPrefix(prefix) && rest.first?.isUppercase == true
                        && rest.contains(where: \.isLowercase)
                }
        }
    }

    /// Importing one of these marks a module as written for iOS.
    static let drawing: Set<String> = ["CoreGraphics", "CoreImage", "CoreText", "ImageIO", "QuartzCore", "UIKit"]

    /// Modules whose part is played by another.
    static let standIns: [String: String] = [
        "Accelerate": "CoreImage", "CoreFoundation": "CoreGraphics", "CoreServices": "ImageIO", "Darwin": "Glibc",
        "Metal": "CoreImage", "MetalPerformanceShaders": "CoreImage", "MobileCoreServices": "ImageIO",
        "Accessibility": "UIKit", "ObjectiveC": "AcetateObjC", "OSLog": "os", "UniformTypeIdentifiers": "ImageIO",
    ]

    /// Modules whose submodules are all part of the module here.
    static let flattened: Set<String> = drawing.union(["Foundation", "os", "simd"])

    /// Those for which `canImport` is false, and code has another branch.
    static let neverFound: Set<String> = ["AppKit", "Cocoa", "Darwin", "ObjectiveC", "WatchKit"]

    static let absent: [String: Names] = [
        "ARKit": Names(prefixes: ["AR"]),
        "AudioToolbox": Names(prefixes: ["Audio", "kSystemSound"]),
        "AVFoundation": Names(prefixes: ["AV", "CM"]),
        "AVKit": Names(prefixes: ["AV", "CM"]),
        "Combine": Names(exact: combineNames),
        "CoreLocation": Names(prefixes: ["CL"]),
        "CoreMotion": Names(prefixes: ["CM"]),
        "MapKit": Names(prefixes: ["MK", "CL"]),
        "MessageUI": Names(prefixes: ["MF"]),
        "MetalKit": Names(prefixes: ["MTK"]),
        "PDFKit": Names(prefixes: ["PDF"]),
        "Photos": Names(prefixes: ["PH"]),
        "PhotosUI": Names(prefixes: ["PH"]),
        "SafariServices": Names(prefixes: ["SF"]),
        "SceneKit": Names(prefixes: ["SCN"]),
        "SpriteKit": Names(prefixes: ["SK"]),
        "StoreKit": Names(prefixes: ["SK"]),
        "SwiftUI": Names(exact: swiftUINames.union(combineNames)),
        "UserNotifications": Names(prefixes: ["UN"]),
        "WebKit": Names(prefixes: ["WK"]),
    ]

    /// The parts of UIKit that read Interface Builder's files.
    static let nibs: Names = Names(exact: ["UINib", "UIStoryboard", "UIStoryboardSegue", "loadNibNamed"])

    /// The parts of UIKit that are not here, by what a message calls them.
    static let absentFromUIKit: [(name: String, names: Names)] = [
        ("nibs", nibs),
        (
            "drag and drop",
            Names(prefixes: [
                "UIDrag", "UIDrop", "UICollectionViewDrag", "UICollectionViewDrop", "UITableViewDrag",
                "UITableViewDrop",
            ])
        ),
        ("layout transitions", Names(exact: ["UICollectionViewTransitionLayout"])),
        ("menus", Names(prefixes: ["UIContextMenu"], exact: ["UIMenu"])),
        (
            "pickers",
            Names(
                prefixes: ["UIPickerView", "UIImagePicker", "UIDocumentPicker"],
                exact: ["UIDatePicker", "UIPickerView"])
        ),
        ("search bars", Names(prefixes: ["UISearch"])),
        ("the share sheet", Names(exact: ["UIActivity", "UIActivityViewController"])),
        (
            "UIKit Dynamics",
            Names(prefixes: ["UIDynamic", "UIAttachment", "UICollision", "UIGravity", "UIPush", "UISnap"])
        ),
    ]

    static let genericClasses: Set<String> = [
        "NSCache", "NSHashTable", "NSLayoutAnchor", "UICollectionViewDiffableDataSource",
        "UITableViewDiffableDataSource",
    ]

    static let swizzling: Set<String> = [
        "class_addMethod", "class_replaceMethod", "method_exchangeImplementations", "method_setImplementation",
        "imp_implementationWithBlock", "object_setClass",
    ]

    private static let combineNames: Set<String> = [
        "AnyCancellable", "AnyPublisher", "Cancellable", "CurrentValueSubject", "Future", "Just", "ObservableObject",
        "PassthroughSubject", "Published", "Publisher", "Publishers", "Subscriber", "Subscribers", "Subscription",
    ]

    static let swiftUINames: Set<String> = [
        "Alignment", "Angle", "Animatable", "AnyView", "App", "Binding", "ButtonStyle", "Color", "DynamicProperty",
        "EdgeInsets", "EmptyView", "Environment", "EnvironmentKey", "EnvironmentObject", "EnvironmentValues", "Font",
        "GeometryProxy", "GeometryReader", "HStack", "Image", "ObservedObject", "PreferenceKey", "Preview",
        "PreviewProvider", "ProposedViewSize", "Scene", "Shape", "State", "StateObject", "SwiftUI", "Text",
        "UIHostingConfiguration", "UIHostingController", "UIViewControllerRepresentable", "UIViewRepresentable",
        "UIViewRepresentableContext", "VStack", "View", "ViewBuilder", "ViewModifier", "ZStack",
    ]
}
