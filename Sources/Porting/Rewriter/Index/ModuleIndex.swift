import SwiftSyntax

/// What all the files of a module declare.
final class ModuleIndex: ActiveCodeVisitor {
    var summary: ModuleSummary
    private(set) var classes: [String: [(file: SourceFile, node: ClassDeclSyntax)]] = [:]
    /// The classes that override each member, by the member's name.
    private(set) var overriders: [String: Set<String>] = [:]
    private(set) var propertyNames: Set<String> = []
    /// Of the functions whose first parameter is a key path.
    private(set) var keyPathFunctions: Set<String> = []
    /// The base names that follow `#selector`.
    private(set) var selectedNames: Set<String> = []
    /// Such as `Style.font`: a function or structure, and the label of its argument that is a `CTFont`.
    private(set) var coreTextFontLabels: Set<String> = []
    private(set) var expectsFailures: Bool = false
    private(set) var imports: [String: [ImportDeclSyntax]] = [:]
    var addedMembers: AddedMembers = AddedMembers()

    private var file: SourceFile?

    init(of files: [SourceFile], importing imported: ModuleSummary, omitting omitted: Set<SyntaxIdentifier> = []) {
        summary = imported
        super.init(omitting: omitted)
        for each in files {
            file = each
            walk(each.tree)
        }
    }

    /// Whether a class of this module descends from another.
    func isSubclass(_ name: String, of ancestor: String) -> Bool {
        let line = sequence(first: name) { self.classes[$0]?.first?.node.inheritedNames.first }
        return line.dropFirst().prefix(classes.count).contains(ancestor)
    }

    private func noteType(_ node: some NamedDeclSyntax) {
        if node.owner == nil {
            summary.typeNames.insert(node.name.name)
        } else {
            summary.nestedTypeNames.insert(node.name.name)
        }
    }

    override func visitPost(_ node: ImportDeclSyntax) { imports[file?.path ?? "", default: []].append(node) }

    override func visitPost(_ node: ClassDeclSyntax) {
        guard let file else { return }
        noteType(node)
        summary.classes[node.qualifiedName] = node.isInGenericContext
        summary.superclasses[node.qualifiedName] = node.inheritedNames.first
        classes[node.qualifiedName, default: []].append((file, node))
    }

    override func visitPost(_ node: StructDeclSyntax) { noteType(node) }
    override func visitPost(_ node: EnumDeclSyntax) { noteType(node) }
    override func visitPost(_ node: ActorDeclSyntax) { noteType(node) }
    override func visitPost(_ node: ProtocolDeclSyntax) { noteType(node) }
    override func visitPost(_ node: TypeAliasDeclSyntax) { noteType(node) }
    override func visitPost(_ node: AssociatedTypeDeclSyntax) { noteType(node) }

    override func visitPost(_ node: FunctionDeclSyntax) {
        if node.parameters.first?.type.oneLine.contains("KeyPath") == true { keyPathFunctions.insert(node.name.name) }
        guard let owner = node.owner else { return }
        if node.modifiers.has("override") { overriders[node.fullName, default: []].insert(owner.qualifiedName) }
        guard owner.is(ProtocolDeclSyntax.self), owner.attributes.has("objc") else { return }
        if node.modifiers.has("optional") {
            summary.optionalMethods.insert(node.fullName)
        } else {
            summary.requiredMethods.insert(node.fullName)
        }
    }

    override func visitPost(_ node: VariableDeclSyntax) {
        guard let owner = node.owner else { return }
        for case let name? in node.bindings.map(\.identifier?.name) {
            propertyNames.insert(name)
            if node.modifiers.has("override") { overriders[name, default: []].insert(owner.qualifiedName) }
            if node.modifiers.has("optional") { summary.optionalProperties.insert(name) }
        }
    }

    override func visitPost(_ node: IdentifierTypeSyntax) {
        guard node.name.text == "CTFont" else { return }
        let parameter: FunctionParameterSyntax? = node.parent?.as(FunctionParameterSyntax.self)
        guard let label = parameter?.firstName ?? node.parent?.parent?.as(PatternBindingSyntax.self)?.identifier,
            let callee = node.ancestors.compactMap({ $0.asProtocol((any NamedDeclSyntax).self) }).first
        else { return }
        coreTextFontLabels.insert("\(callee.name.name).\(label.name)")
    }

    override func visitPost(_ node: DeclReferenceExprSyntax) {
        if node.baseName.text == "XCTExpectFailure" { expectsFailures = true }
    }

    override func visitPost(_ node: MacroExpansionExprSyntax) {
        if node.macroName.text == "selector", let name = node.selectedName { selectedNames.insert(name.baseName) }
    }
}

extension DeclGroupSyntax {
    var isInGenericContext: Bool {
        ([Syntax(self)] + ancestors).contains {
            $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause != nil
        }
    }
}

extension MacroExpansionExprSyntax {
    /// The method that a `#selector` names, without its type.
    var selectedName: String? {
        guard var expression = arguments.first?.expression else { return nil }
        while let inner = expression.as(AsExprSyntax.self)?.expression
            ?? expression.as(TupleExprSyntax.self)?.elements.first?.expression
        {
            expression = inner
        }
        let reference: DeclReferenceExprSyntax? =
            expression.as(MemberAccessExprSyntax.self)?.declName ?? expression.as(DeclReferenceExprSyntax.self)
        return reference?.fullName
    }
}
