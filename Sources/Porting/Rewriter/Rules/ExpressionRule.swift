import SwiftSyntax

/// Turns the expressions that need Objective-C into calls of Acetate's runtime.
final class ExpressionRule: Rule {
    override func visitPost(_ node: MacroExpansionExprSyntax) {
        guard let closing = node.rightParen, let argument = node.arguments.first else { return }
        if node.macroName.text == "selector", let name = node.selectedName {
            let setter: String = "set\(key(for: name).prefix(1).uppercased())\(key(for: name).dropFirst())(_:)"
            let method: String =
                argument.label?.text == "setter" ? setter : argument.label == nil ? name : key(for: name)
            file.replace(from: node, through: closing, with: "AcetateObjC.Selector(method: \(method.quoted))")
        } else if node.macroName.text == "keyPath" {
            file.replace(from: node, through: closing, with: keys(in: argument.expression).quoted)
        }
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        let callee: DeclReferenceExprSyntax? =
            node.calledExpression.as(MemberAccessExprSyntax.self)?.declName
            ?? node.calledExpression.as(DeclReferenceExprSyntax.self)
        guard let name = callee?.baseName.name else { return }
        if Framework.swizzling.contains(name) {
            file.warn(at: node, "\(name) has no effect, since Swift on Linux calls methods directly")
        }
        guard name == "observe", let first = node.arguments.first, first.label == nil,
            let path = first.expression.as(KeyPathExprSyntax.self),
            node.arguments.dropFirst().allSatisfy({ ["options", "changeHandler"].contains($0.label?.text) }),
            !index.keyPathFunctions.contains(name)
        else { return }
        file.insert(", named: \(keys(in: path).quoted)", after: path)
    }

    /// The properties along a path, without the types that lead to them.
    private func keys(in path: some SyntaxProtocol) -> String {
        let names: [String] = path.tokens(viewMode: .sourceAccurate).map(\.name).filter {
            $0.first.map { $0.isLetter || $0 == "_" } == true && $0 != "self"
        }
        let properties: ArraySlice<String> = names.dropLast().drop { $0.first?.isUppercase == true } + names.suffix(1)
        return properties.map { index.propertyNames.contains($0) ? $0 : key(for: $0) }.joined(separator: ".")
    }

    /// Apple's `isHidden` has the key `hidden`.
    private func key(for property: String) -> String {
        guard property.hasPrefix("is"), let initial = property.dropFirst(2).first, initial.isUppercase else {
            return property
        }
        return initial.lowercased() + property.dropFirst(3)
    }
}
