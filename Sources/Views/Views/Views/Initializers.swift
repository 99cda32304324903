// The bodies of the functions in Factories.swift.

extension CALayer {
    @_silgen_name("acetate_makeLayer") package convenience init(dispatching: Void) { self.init() }
}

extension UIView {
    @_silgen_name("acetate_makeView") package convenience init(dispatching frame: CGRect) { self.init(frame: frame) }
}

extension UITableViewCell {
    @_silgen_name("acetate_makeCell") package convenience init(dispatching identifier: String) {
        self.init(style: .default, reuseIdentifier: identifier)
    }
}
