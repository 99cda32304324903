import SwiftSyntax

/// One kind of change, made to one file with knowledge of its module.
class Rule: ActiveCodeVisitor {
    let file: SourceFile
    let index: ModuleIndex

    required init(file: SourceFile, index: ModuleIndex) {
        self.file = file
        self.index = index
        super.init(omitting: index.omitted)
    }
}
