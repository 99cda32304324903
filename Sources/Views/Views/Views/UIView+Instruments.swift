extension UIView: IdentifiedView {}
