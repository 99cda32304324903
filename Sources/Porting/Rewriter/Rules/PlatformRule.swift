import SwiftSyntax

/// Makes conditions and imports come out as on iOS.
final class PlatformRule: Rule {
    override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
        for token in node.condition?.tokens(viewMode: .sourceAccurate).map(\.self) ?? [] {
            guard let call = token.parent?.parent?.as(FunctionCallExprSyntax.self),
                let value = Condition.platformValue(of: call)
            else { continue }
            file.replace(call, with: "\(value)")
        }
        return super.visit(node)
    }

    /// Darwin's position in a file is a number, and Linux's is a structure.
    override func visitPost(_ node: IdentifierTypeSyntax) {
        if node.name.text == "fpos_t" { file.replace(node, with: "Int64") }
    }

    override func visitPost(_ node: DeclReferenceExprSyntax) {
        if node.baseName.text == "fpos_t" { file.replace(node, with: "Int64") }
        if node.baseName.text == "dlsym", node.keyPathInParent != \MemberAccessExprSyntax.declName {
            file.replace(node, with: "_darwinSymbol")
        }
        if node.baseName.text == "Darwin", node.parent?.is(MemberAccessExprSyntax.self) == true {
            file.replace(node, with: "Foundation")
        }
    }

    override func visitPost(_ node: ImportDeclSyntax) {
        let name: String = node.moduleName
        if let standIn = Framework.absent[name] == nil ? Framework.standIns[name] : "UIKit" {
            file.replace(from: node.importKeyword, through: node.path, with: "import \(standIn)")
        } else if Framework.flattened.contains(name), node.path.count > 1 {
            file.replace(from: node.importKeyword, through: node.path, with: "import \(name)")
        }
    }
}
