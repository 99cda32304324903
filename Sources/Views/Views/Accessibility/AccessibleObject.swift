/// An object with the accessibility properties that every `NSObject` has on iOS.
///
/// No screen reader reads them here. They keep what they are given, for the program's own tests to check.
open class AccessibleObject: ObjCObject {
    private final class Values {
        var isElement: Bool = false
        var label: String?
        var hint: String?
        var value: String?
        var language: String?
        var identifier: String?
        var traits: UIAccessibilityTraits = []
        var frame: CGRect?
        var path: UIBezierPath?
        var activationPoint: CGPoint?
        var elements: [Any]?
        var hidesElements: Bool = false
        var isModal: Bool = false
        var groupsChildren: Bool = false
        var containerType: UIAccessibilityContainerType = .none
        var customActions: [UIAccessibilityCustomAction]?
        var inputLabels: [String]?
        var ignoresInvertedColors: Bool = false
        var rotors: [UIAccessibilityCustomRotor]?
        var respondsToUser: Bool?
        /// By the name of the property that each answers for.
        var blocks: [String: Any] = [:]
    }

    /// Most objects never have any.
    private var storedValues: Values?

    private var values: Values {
        if let storedValues { return storedValues }
        let made: Values = Values()
        storedValues = made
        return made
    }

    /// Adds the accessibility properties, and the description of a view's subtree that debuggers ask for.
    open override class var builtInMethods: [ObjCMethod] {
        super.builtInMethods + ObjCMethod.property("accessibilityLabel", \AccessibleObject.accessibilityLabel)
            + ObjCMethod.property("accessibilityIdentifier", \AccessibleObject.identification)
            + [ObjCMethod("recursiveDescription()") { (view: UIView, _) in view.describeSubtree(indent: "") }]
    }

    /// Whether a screen reader would stop at the object.
    open var isAccessibilityElement: Bool {
        get { isAccessibilityElementBlock?() ?? storedValues?.isElement ?? false }
        set { values.isElement = newValue }
    }

    /// What the object is called.
    open var accessibilityLabel: String? {
        get { accessibilityLabelBlock?() ?? storedValues?.label }
        set { values.label = newValue }
    }

    /// What using it does.
    open var accessibilityHint: String? {
        get { accessibilityHintBlock?() ?? storedValues?.hint }
        set { values.hint = newValue }
    }

    /// Its state, in words.
    open var accessibilityValue: String? {
        get { accessibilityValueBlock?() ?? storedValues?.value }
        set { values.value = newValue }
    }

    /// The language of those words.
    open var accessibilityLanguage: String? {
        get { storedValues?.language }
        set { values.language = newValue }
    }

    /// For the classes that have `accessibilityIdentifier`, which not every object has.
    final var identification: String? {
        get { accessibilityIdentifierBlock?() ?? storedValues?.identifier }
        set { values.identifier = newValue }
    }

    /// What kind of thing it is.
    open var accessibilityTraits: UIAccessibilityTraits {
        get { accessibilityTraitsBlock?() ?? storedValues?.traits ?? [] }
        set { values.traits = newValue }
    }

    /// Where it is on the screen. For a view, that is by default where the view is.
    open var accessibilityFrame: CGRect {
        get { storedValues?.frame ?? (self as? UIView).map { $0.convert($0.bounds, to: nil) } ?? .zero }
        set { values.frame = newValue }
    }

    /// Its outline on the screen.
    open var accessibilityPath: UIBezierPath? {
        get { storedValues?.path }
        set { values.path = newValue }
    }

    /// Where it is tapped; by default, the middle of its frame.
    open var accessibilityActivationPoint: CGPoint {
        get { storedValues?.activationPoint ?? CGPoint(x: accessibilityFrame.midX, y: accessibilityFrame.midY) }
        set { values.activationPoint = newValue }
    }

    /// The elements within it, in reading order.
    open var accessibilityElements: [Any]? {
        get { accessibilityElementsBlock?() ?? storedValues?.elements }
        set { values.elements = newValue }
    }

    /// Whether those within it are passed over.
    open var accessibilityElementsHidden: Bool {
        get { storedValues?.hidesElements ?? false }
        set { values.hidesElements = newValue }
    }

    /// Whether its siblings are passed over.
    open var accessibilityViewIsModal: Bool {
        get { storedValues?.isModal ?? false }
        set { values.isModal = newValue }
    }

    /// Whether those within it are read together.
    open var shouldGroupAccessibilityChildren: Bool {
        get { storedValues?.groupsChildren ?? false }
        set { values.groupsChildren = newValue }
    }

    /// What kind of container it is.
    open var accessibilityContainerType: UIAccessibilityContainerType {
        get { storedValues?.containerType ?? .none }
        set { values.containerType = newValue }
    }

    /// What else can be done with it.
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { storedValues?.customActions }
        set { values.customActions = newValue }
    }

    /// What it may be called by voice.
    open var accessibilityUserInputLabels: [String]! {
        get { storedValues?.inputLabels ?? [] }
        set { values.inputLabels = newValue }
    }

    /// Whether it keeps its colours when they are inverted.
    open var accessibilityIgnoresInvertColors: Bool {
        get { storedValues?.ignoresInvertedColors ?? false }
        set { values.ignoresInvertedColors = newValue }
    }

    /// The label with attributes, which are not kept.
    open var accessibilityAttributedLabel: NSAttributedString? {
        get { accessibilityLabel.map { StyledText($0).makeAttributedString() } }
        set { accessibilityLabel = newValue?.string }
    }

    /// The ways of moving between elements that the object offers.
    open var accessibilityCustomRotors: [UIAccessibilityCustomRotor]? {
        get { storedValues?.rotors }
        set { values.rotors = newValue }
    }

    /// Whether it does something when it is chosen; by default, if it is a control.
    open var accessibilityRespondsToUserInteraction: Bool {
        get { storedValues?.respondsToUser ?? (self is UIControl) }
        set { values.respondsToUser = newValue }
    }

    /// Answers for `isAccessibilityElement`.
    open var isAccessibilityElementBlock: AXBoolReturnBlock? {
        get { storedValues?.blocks["isAccessibilityElement"] as? AXBoolReturnBlock }
        set { values.blocks["isAccessibilityElement"] = newValue }
    }

    /// Answers for `accessibilityLabel`.
    open var accessibilityLabelBlock: AXStringReturnBlock? {
        get { storedValues?.blocks["accessibilityLabel"] as? AXStringReturnBlock }
        set { values.blocks["accessibilityLabel"] = newValue }
    }

    /// Answers for `accessibilityValue`.
    open var accessibilityValueBlock: AXStringReturnBlock? {
        get { storedValues?.blocks["accessibilityValue"] as? AXStringReturnBlock }
        set { values.blocks["accessibilityValue"] = newValue }
    }

    /// Answers for `accessibilityHint`.
    open var accessibilityHintBlock: AXStringReturnBlock? {
        get { storedValues?.blocks["accessibilityHint"] as? AXStringReturnBlock }
        set { values.blocks["accessibilityHint"] = newValue }
    }

    /// Answers for `accessibilityIdentifier`.
    open var accessibilityIdentifierBlock: AXStringReturnBlock? {
        get { storedValues?.blocks["accessibilityIdentifier"] as? AXStringReturnBlock }
        set { values.blocks["accessibilityIdentifier"] = newValue }
    }

    /// Answers for `accessibilityTraits`.
    open var accessibilityTraitsBlock: AXTraitsReturnBlock? {
        get { storedValues?.blocks["accessibilityTraits"] as? AXTraitsReturnBlock }
        set { values.blocks["accessibilityTraits"] = newValue }
    }

    /// Answers for `accessibilityElements`.
    open var accessibilityElementsBlock: AXArrayReturnBlock? {
        get { storedValues?.blocks["accessibilityElements"] as? AXArrayReturnBlock }
        set { values.blocks["accessibilityElements"] = newValue }
    }

    /// How many elements are within it.
    open func accessibilityElementCount() -> Int { accessibilityElements?.count ?? 0 }

    /// One of those elements.
    open func accessibilityElement(at index: Int) -> Any? {
        accessibilityElements.flatMap { $0.indices.contains(index) ? $0[index] : nil }
    }

    /// The place of one of them, or `NSNotFound`.
    open func index(ofAccessibilityElement element: Any) -> Int {
        accessibilityElements?.firstIndex { $0 as AnyObject === element as AnyObject } ?? NSNotFound
    }

    /// Always false.
    open func accessibilityElementIsFocused() -> Bool { false }

    /// For a subclass to use the object. Only the program itself calls it.
    open func accessibilityActivate() -> Bool { false }

    /// For a subclass to raise its value. Only the program itself calls it.
    open func accessibilityIncrement() {}

    /// For a subclass to lower its value. Only the program itself calls it.
    open func accessibilityDecrement() {}

    /// For a subclass to scroll it. Only the program itself calls it.
    open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { false }

    /// For a subclass to dismiss it. Only the program itself calls it.
    open func accessibilityPerformEscape() -> Bool { false }

    /// For a subclass to do what matters most. Only the program itself calls it.
    open func accessibilityPerformMagicTap() -> Bool { false }

    /// For a subclass to learn that it is being read. Only the program itself calls it.
    open func accessibilityElementDidBecomeFocused() {}

    /// For a subclass to learn that it is no longer being read. Only the program itself calls it.
    open func accessibilityElementDidLoseFocus() {}
}

extension UIView {
    fileprivate func describeSubtree(indent: String) -> String {
        let place: String = [frame.minX, frame.minY].map { String(format: "%g", $0) }.joined(separator: " ")
        let size: String = [frame.width, frame.height].map { String(format: "%g", $0) }.joined(separator: " ")
        let own: String = "\(indent)<\(type(of: self)); frame = (\(place); \(size))\(isHidden ? "; hidden = YES" : "")>"
        return ([own] + subviews.map { $0.describeSubtree(indent: indent + "   | ") }).joined(separator: "\n")
    }
}
