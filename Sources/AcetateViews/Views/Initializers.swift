// The bodies of the functions in Factories.swift.

extension CALayer {
    @_silgen_name("acetate_makeLayer") package convenience init(dispatching: Void) { self.init() }
}
