/// Works out a flag when it is asked for.
public typealias AXBoolReturnBlock = () -> Bool
/// Works out some text when it is asked for.
public typealias AXStringReturnBlock = () -> String?
/// Works out traits when it is asked for.
public typealias AXTraitsReturnBlock = () -> UIAccessibilityTraits
/// Works out elements when it is asked for.
public typealias AXArrayReturnBlock = () -> [Any]?
/// Works out custom content when it is asked for.
public typealias AXCustomContentReturnBlock = () -> [AXCustomContent]?

/// A named detail of an element. Tests can read it, but no screen reader does here.
public final class AXCustomContent: NSObject {
    /// Whether a detail is read at once, or only on request.
    public enum Importance: UInt, Sendable {
        case `default`, high
    }

    /// The detail's name.
    public let label: String
    /// The detail.
    public let value: String
    /// `default` at first.
    public var importance: Importance = .default

    /// A detail.
    public init(label: String, value: String) {
        self.label = label
        self.value = value
    }

    /// Details are equal if their parts are.
    public override func isEqual(_ object: Any?) -> Bool {
        (object as? AXCustomContent).map { ($0.label, $0.value, $0.importance) == (label, value, importance) } ?? false
    }

    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { label.hashValue }
}

/// An element with details.
public protocol AXCustomContentProvider: NSObjectProtocol {
    /// The details.
    var accessibilityCustomContent: [AXCustomContent]! { get set }
    /// Works them out when they are asked for.
    var accessibilityCustomContentBlock: AXCustomContentReturnBlock?? { get }
}

extension AXCustomContentProvider {
    /// None.
    public var accessibilityCustomContentBlock: AXCustomContentReturnBlock?? { nil }
}
