import SwiftSyntax

/// Removes or replaces the attributes and superclass that need Objective-C.
final class AttributeRule: Rule {
    private static let removed: Set<String> = [
        "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBSegueAction", "IBInspectable", "IBDesignable",
    ]

    override func visitPost(_ node: AttributeSyntax) {
        switch node.name {
        case _ where Self.removed.contains(node.name): file.remove(node)
        case "NSManaged": manage(node)
        case "UIApplicationMain": file.replace(node, with: "@main")
        case "convention" where needsObjectiveC(node): file.remove(node)
        default: break
        }
    }

    override func visitPost(_ node: ClassDeclSyntax) {
        guard let superclass = node.inheritanceClause?.inheritedTypes.first?.type,
            ["NSObject", "Foundation.NSObject"].contains(superclass.oneLine)
        else { return }
        // The compiler takes a class of the main actor for `Sendable` only if its superclass is `NSObject` itself.
        let isSendable: Bool =
            node.attributes.has("MainActor") && node.inheritanceClause?.oneLine.contains("Sendable") == false
        file.replace(superclass, with: isSendable ? "AccessibleObject, @unchecked Sendable" : "AccessibleObject")
    }

    /// `@objc` makes a protocol one for classes only.
    override func visitPost(_ node: ProtocolDeclSyntax) {
        guard node.attributes.has("objc") else { return }
        if let inherited = node.inheritanceClause {
            file.insert(", MessageReceiver", after: inherited)
        } else {
            file.insert(": MessageReceiver", after: node.name)
        }
    }

    /// A wrapped property cannot be weak, so such a one gets accessors.
    private func manage(_ attribute: AttributeSyntax) {
        guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self),
            let weakness = variable.modifiers.first(where: { $0.name.text == "weak" }),
            let key = variable.bindings.first?.identifier?.name.quoted
        else { return file.replace(attribute, with: "@LayerManaged") }
        file.remove(attribute)
        file.remove(weakness)
        file.insert(" { get { self[_weak: \(key)] } set { self[_weak: \(key)] = newValue } }", after: variable)
    }

    private func needsObjectiveC(_ convention: AttributeSyntax) -> Bool {
        let words: [String] = convention.parent?.parent?.tokens(viewMode: .sourceAccurate).map(\.text) ?? []
        return words.contains("block") || words.contains("Selector")
    }
}
