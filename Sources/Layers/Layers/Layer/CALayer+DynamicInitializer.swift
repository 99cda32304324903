// Apple's frameworks make instances of classes chosen at run time, through initialisers that are not `required`. Swift
// has no way to say that: a call on a metatype, a reference to the initialiser and a protocol's requirement all need
// `required`, and even a `required convenience` initialiser would have to be repeated by every subclass that has a
// designated initialiser of its own. Subclasses written for Apple's systems would then not compile.
//
// A convenience initialiser does dispatch on the class that it is handed, and is called exactly as a static function
// is, with the class as its hidden argument. So a static function without a body is given the same symbol as one. An
// initialiser consumes its arguments, so the function must say that it does too.
//
// The language does not promise this. `DynamicInitializerTests` checks every such pair in optimised code.

extension CALayer {
    /// Calls this class's `init(layer:)`.
    @_silgen_name("acetate_makeLayerCopy") static func makeLayerOfThisClass(copying layer: __owned CALayer) -> CALayer
    @_silgen_name("acetate_makeLayerCopy") package convenience init(dispatchingCopyOf layer: __owned CALayer) {
        self.init(layer: layer)
    }
}
