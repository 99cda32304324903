import SwiftSyntax

/// Has each `@objc dynamic` property tell its observers when it is set.
final class ObservationRule: Rule {
    override func visitPost(_ node: VariableDeclSyntax) {
        guard node.modifiers.has("dynamic"), !node.modifiers.isStatic, !node.modifiers.has("override"),
            !node.attributes.has("NSManaged"), node.bindingSpecifier.text == "var", node.bindings.count == 1,
            let owner = node.owner, owner.is(ClassDeclSyntax.self) || owner.is(ExtensionDeclSyntax.self),
            let binding = node.bindings.first, let key = binding.identifier?.name.quoted
        else { return }
        let will: String = "_willChangeValue(of: self, forKey: \(key))"
        let did: String = "_didChangeValue(of: self, forKey: \(key))"
        guard let block = binding.accessorBlock else {
            return file.insert(" { willSet { \(will) } didSet { \(did) } }", after: binding)
        }
        if let setter = binding.accessor("set")?.body {
            file.insert(" \(will); defer { \(did) };", after: setter.leftBrace)
        } else if binding.hasObservers {
            add("\(will);", to: "willSet", of: binding, in: block)
            add("defer { \(did) }; do {};", to: "didSet", of: binding, in: block)
        }
    }

    private func add(_ code: String, to kind: String, of binding: PatternBindingSyntax, in block: AccessorBlockSyntax) {
        if let body = binding.accessor(kind)?.body {
            file.insert(" \(code)", after: body.leftBrace)
        } else {
            file.insert(" \(kind) { \(code) }", after: block.leftBrace)
        }
    }
}
