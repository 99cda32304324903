// Each of these is another name for a convenience initialiser in Initializers.swift, which dispatches on the class that
// it is handed. Swift itself calls only `required` initialisers on a class chosen at run time, and UIKit's are not.

extension CALayer {
    @_silgen_name("acetate_makeLayer") static func makeLayerOfThisClass() -> CALayer
}

extension UIView {
    @_silgen_name("acetate_makeView") static func makeViewOfThisClass(_ frame: CGRect) -> UIView
}

extension UITableViewCell {
    @_silgen_name("acetate_makeCell") static func makeCellOfThisClass(_ identifier: consuming String) -> UITableViewCell
}
