/// An XML element. Namespaces and the order of text among children play no part in CAML, so neither is kept.
package struct Element: Sendable {
    package typealias Attribute = (name: String, text: String)

    package var name: String
    package var attributes: [Attribute]
    package var children: [Element]
    /// Empty unless the element has no children.
    package var text: String
    /// Where the element starts, from 1; 0 if it did not come from XML.
    package var line: Int = 0
    /// Its place among the elements of its file, from 1; 0 if it did not come from XML.
    package var serial: Int = 0
    /// The comments that stand before it, where authors put their licences. The root also has those after all else.
    var comments: [String] = []

    package init(_ name: String, _ attributes: [Attribute] = [], children: [Element] = [], text: String = "") {
        self.name = name
        self.attributes = attributes
        self.children = children
        self.text = text
    }

    package subscript(attribute: String) -> String? {
        get { attributes.first { $0.name == attribute }?.text }
        set {
            attributes.removeAll { $0.name == attribute }
            if let newValue { attributes.append((attribute, newValue)) }
        }
    }

    package func child(named name: String) -> Element? { children.first { $0.name == name } }

    /// Calls `body` with this element and all below it, parents first.
    package func visit(_ body: (Element) throws -> Void) rethrows {
        try body(self)
        for child in children { try child.visit(body) }
    }
}
