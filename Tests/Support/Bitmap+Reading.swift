import AcetateGraphics

extension Bitmap {
    /// Unlike `surface[x, y]`, this is safe on a bitmap that nothing else holds.
    package subscript(x: Int, y: Int) -> Pixel { withExtendedLifetime(self) { surface[x, y] } }
}
