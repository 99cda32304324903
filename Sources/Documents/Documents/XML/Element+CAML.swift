/// CAML alternates objects, which are named for their class, and properties, which are named for their key.
extension Element {
    /// The key of an element that stands for a property.
    package var key: String { name == "p" ? self["key"] ?? name : name }

    /// This object as the value of a property, with its class moved into `type`.
    func asProperty(_ key: String) -> Element {
        var property: Element = self
        property.attributes.insert(("type", name), at: 0)
        return property.renamed(toKey: key)
    }

    /// With every id, and every reference to one, changed by `rename`.
    func renamingIDs(_ rename: (String) -> String) -> Element {
        var element: Element = self
        for index in attributes.indices where ["id", "object", "targetId", "objectId"].contains(attributes[index].name)
        {
            element.attributes[index].text = rename(attributes[index].text)
        }
        element.children = children.map { $0.renamingIDs(rename) }
        return element
    }

    func renamed(toKey key: String) -> Element {
        var property: Element = self
        property.name = Element.isPlainName(key) && key != "p" ? key : "p"
        if property.name == "p" { property.attributes.insert(("key", key), at: 0) }
        return property
    }
}
