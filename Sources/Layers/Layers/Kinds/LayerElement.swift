/// A filter, an emitter cell or an emitter behaviour: an entry of a layer's list that key paths reach by name.
open class LayerElement: KeyValueObject, NSCopying {
    private var ownAnnotations: Annotations = Annotations()

    /// A copy, of the nearest built-in class.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy: LayerElement = duplicate()
        copy.ownAnnotations = ownAnnotations
        return copy
    }

    func duplicate() -> LayerElement { LayerElement() }

    final override var annotations: Annotations {
        get { ownAnnotations }
        set { ownAnnotations = newValue }
    }

    /// The keys of a class that keeps its properties in one scene value.
    static func keys<Object: LayerElement, Values: NamedElement>(
        for values: ReferenceWritableKeyPath<Object, Values>, defaults: Values
    ) -> KeyTable {
        KeyTable.empty.adding(
            Values.properties.all.map { property in
                PropertyDescription(
                    property, defaults: defaults, read: { (object: Object) in object[keyPath: values] },
                    write: { property.set(&$0[keyPath: values], $1) })
            })
    }
}
