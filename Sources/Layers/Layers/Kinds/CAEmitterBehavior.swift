/// A force, or a change over life, that acts on particles. Apple does not publish this class. Set parameters by key.
public final class CAEmitterBehavior: LayerElement {
    package private(set) var values: EmitterBehaviorValues

    package init(_ values: EmitterBehaviorValues) { self.values = values }

    /// A behaviour of the type `wave`, `drag`, `attractor`, `simpleAttractor`, `alignToMotion`, `colorOverLife` or
    /// `valueOverLife`. Any other has no effect here.
    public convenience init(type: String) { self.init(EmitterBehaviorValues(type: type)) }

    /// What the behaviour does.
    public var type: String { values.type }

    /// The behaviour's handle in key paths.
    public var name: String? {
        get { values.name }
        set { values.name = newValue }
    }

    /// Whether the behaviour has any effect.
    public var isEnabled: Bool {
        get { values.isEnabled }
        set { values.isEnabled = newValue }
    }

    package override class var keyTable: KeyTable { behaviorKeys }

    private static let behaviorKeys: KeyTable = keys(
        for: \CAEmitterBehavior.values, defaults: EmitterBehaviorValues(type: ""))

    override func duplicate() -> LayerElement { CAEmitterBehavior(values) }
}
