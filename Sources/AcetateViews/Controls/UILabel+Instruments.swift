extension UILabel: TextDrawing {}
