/// The settings of a popover. As on an iPhone, it is shown as a sheet, so those that place it have no effect here.
open class UIPopoverPresentationController: UIPresentationController {
    /// Has no effect here.
    open var sourceView: UIView?
    /// Has no effect here.
    open var sourceRect: CGRect = .null
    /// Has no effect here.
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
    /// Has no effect here.
    open var passthroughViews: [UIView]?
    /// Has no effect here.
    open var backgroundColor: UIColor?

    /// The sheet's delegate.
    open override var delegate: (any UIAdaptivePresentationControllerDelegate)? {
        get { presentedViewController.presentationController?.delegate }
        set { presentedViewController.presentationController?.delegate = newValue }
    }

    /// The sheet that is shown in the popover's place.
    open var adaptiveSheetPresentationController: UISheetPresentationController {
        presentedViewController.sheetPresentationController
            ?? UISheetPresentationController(presentedViewController: presentedViewController, presenting: nil)
    }
}

/// Hears of the user's attempts to dismiss a popover's sheet.
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// Where a popover's arrow may point. It has no effect here.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    /// One bit for each direction.
    public let rawValue: UInt

    /// Wraps the bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// From the top edge.
    public static let up: Self = Self(rawValue: 1)
    /// From the bottom edge.
    public static let down: Self = Self(rawValue: 2)
    /// From the left edge.
    public static let left: Self = Self(rawValue: 4)
    /// From the right edge.
    public static let right: Self = Self(rawValue: 8)
    /// From any edge.
    public static let any: Self = [.up, .down, .left, .right]
}
