import SwiftSyntax

extension SyntaxProtocol {
    var start: Int { positionAfterSkippingLeadingTrivia.utf8Offset }
    var end: Int { endPositionBeforeTrailingTrivia.utf8Offset }

    /// The text on one line and without comments, to be used again in generated code.
    var oneLine: String {
        let tokens: [TokenSyntax] = Array(tokens(viewMode: .sourceAccurate))
        return zip(tokens, [nil] + tokens).map { token, previous in
            previous.map { $0.end < token.start ? " " + token.text : token.text } ?? token.text
        }.joined()
    }

    var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }

    /// The type or extension that this is a member of.
    var owner: (any DeclGroupSyntax)? {
        let container: Syntax? = ancestors.first { $0.is(MemberBlockSyntax.self) || $0.is(CodeBlockItemSyntax.self) }
        return container?.parent?.asProtocol((any DeclGroupSyntax).self)
    }
}

extension TokenSyntax {
    /// Without backticks.
    var name: String { text.filter { $0 != "`" } }
}

extension AttributeListSyntax {
    var all: [AttributeSyntax] { compactMap { $0.as(AttributeSyntax.self) } }

    func first(named name: String) -> AttributeSyntax? { all.first { $0.name == name } }

    func has(_ names: String...) -> Bool { all.contains { names.contains($0.name) } }

    /// Whether an `@available` has this word.
    func availabilitySays(_ word: String) -> Bool {
        all.contains { $0.name == "available" && $0.tokens(viewMode: .sourceAccurate).contains { $0.text == word } }
    }
}

extension AttributeSyntax {
    var name: String { attributeName.trimmedDescription }
}

extension DeclModifierListSyntax {
    func has(_ names: String...) -> Bool { contains { names.contains($0.name.text) && $0.detail == nil } }

    var isStatic: Bool { has("static", "class") }
}

extension DeclGroupSyntax {
    /// The name that is declared or extended, with those of the types around it.
    var qualifiedName: String {
        if let extended = self.as(ExtensionDeclSyntax.self)?.extendedType { return extended.oneLine }
        let name: String = asProtocol((any NamedDeclSyntax).self)?.name.name ?? ""
        return owner.map { "\($0.qualifiedName).\(name)" } ?? name
    }

    var inheritedNames: [String] {
        inheritanceClause?.inheritedTypes.map { String($0.type.oneLine.prefix { $0 != "<" }) } ?? []
    }
}

extension FunctionDeclSyntax {
    var parameters: FunctionParameterListSyntax { signature.parameterClause.parameters }

    /// Such as `move(_:to:)`.
    var fullName: String { "\(name.name)(\(parameters.map { "\($0.firstName.name):" }.joined()))" }

    /// `try` and `await`, as a call needs them.
    var callPrefix: String {
        (signature.effectSpecifiers?.throwsClause == nil ? "" : "try ")
            + (signature.effectSpecifiers?.asyncSpecifier == nil ? "" : "await ")
    }

    /// The parameters, named `a0`, `a1` and so on.
    var numberedParameters: String {
        parameters.enumerated().map { index, parameter in
            let suffix: String =
                (parameter.ellipsis?.text ?? "") + (parameter.defaultValue.map { " \($0.oneLine)" } ?? "")
            return "\(parameter.firstName.text) a\(index): \(parameter.type.oneLine)\(suffix)"
        }.joined(separator: ", ")
    }

    /// Effects, result and constraints.
    var signatureTail: String {
        [signature.effectSpecifiers?.oneLine, signature.returnClause?.oneLine, genericWhereClause?.oneLine]
            .compactMap(\.self).joined(separator: " ")
    }

    /// A list of arguments with this function's labels.
    func arguments(_ value: (Int, FunctionParameterSyntax) -> String) -> String {
        parameters.enumerated().map { index, parameter in
            (parameter.firstName.text == "_" ? "" : "\(parameter.firstName.name): ") + value(index, parameter)
        }.joined(separator: ", ")
    }
}

extension FunctionParameterSyntax {
    var isInout: Bool { type.as(AttributedTypeSyntax.self)?.specifiers.oneLine == "inout" }
}

extension TypeSyntax {
    /// The type as a cast may spell it.
    var asValueType: String {
        if let attributed = self.as(AttributedTypeSyntax.self) {
            let kept: [String] = attributed.attributes.all.filter { $0.name != "escaping" }.map(\.oneLine)
            return "(\((kept + [attributed.baseType.oneLine]).joined(separator: " ")))"
        }
        return self.as(ImplicitlyUnwrappedOptionalTypeSyntax.self).map { "\($0.wrappedType.oneLine)?" } ?? oneLine
    }
}

extension PatternBindingSyntax {
    var identifier: TokenSyntax? { pattern.as(IdentifierPatternSyntax.self)?.identifier }

    var accessors: [AccessorDeclSyntax] {
        accessorBlock?.accessors.as(AccessorDeclListSyntax.self).map(Array.init) ?? []
    }

    func accessor(_ kind: String) -> AccessorDeclSyntax? { accessors.first { $0.accessorSpecifier.text == kind } }

    var hasObservers: Bool { accessor("willSet") != nil || accessor("didSet") != nil }

    /// For a `var`.
    var isSettable: Bool { accessorBlock == nil || hasObservers || accessor("set") != nil }
}

extension DeclReferenceExprSyntax {
    /// With the labels, if any are written.
    var fullName: String { baseName.name + (argumentNames?.oneLine.filter { $0 != " " && $0 != "`" } ?? "") }
}

extension ImportDeclSyntax {
    var moduleName: String { path.first?.name.name ?? "" }
}

extension String {
    /// As a string literal.
    var quoted: String { debugDescription }

    /// The part of a method's name before its labels.
    var baseName: String { String(prefix { $0 != "(" }) }
}
