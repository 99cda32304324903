/// Has a say in a text field's editing. Every method is optional.
public protocol UITextFieldDelegate: MessageReceiver {
    /// False keeps the field from taking the keyboard.
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    /// It has taken the keyboard.
    func textFieldDidBeginEditing(_ textField: UITextField)
    /// False has it keep the keyboard.
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
    /// It has given the keyboard up.
    func textFieldDidEndEditing(_ textField: UITextField)
    /// The same, with the cause. By default it calls the form without.
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)
    /// False refuses what the user has typed or deleted.
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    /// The caret or the selection has moved.
    func textFieldDidChangeSelection(_ textField: UITextField)
    /// False ignores the clear button.
    func textFieldShouldClear(_ textField: UITextField) -> Bool
    /// Return was pressed. False sends no action.
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    /// True.
    public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool {
        sendOptional("textFieldShouldBeginEditing(_:)", textField) ?? true
    }
    /// Does nothing.
    public func textFieldDidBeginEditing(_ textField: UITextField) {
        notifyOptional("textFieldDidBeginEditing(_:)", textField)
    }
    /// True.
    public func textFieldShouldEndEditing(_ textField: UITextField) -> Bool {
        sendOptional("textFieldShouldEndEditing(_:)", textField) ?? true
    }
    /// Does nothing.
    public func textFieldDidEndEditing(_ textField: UITextField) {
        notifyOptional("textFieldDidEndEditing(_:)", textField)
    }
    /// Calls the form without a reason.
    public func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason) {
        if !notifyOptional("textFieldDidEndEditing(_:reason:)", textField, reason) { textFieldDidEndEditing(textField) }
    }
    /// True.
    public func textField(
        _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
    ) -> Bool {
        sendOptional("textField(_:shouldChangeCharactersIn:replacementString:)", textField, range, string) ?? true
    }
    /// Does nothing.
    public func textFieldDidChangeSelection(_ textField: UITextField) {
        notifyOptional("textFieldDidChangeSelection(_:)", textField)
    }
    /// True.
    public func textFieldShouldClear(_ textField: UITextField) -> Bool {
        sendOptional("textFieldShouldClear(_:)", textField) ?? true
    }
    /// True.
    public func textFieldShouldReturn(_ textField: UITextField) -> Bool {
        sendOptional("textFieldShouldReturn(_:)", textField) ?? true
    }
}

/// Has a say in a text view's editing. Every method is optional.
public protocol UITextViewDelegate: UIScrollViewDelegate {
    /// False keeps the view from taking the keyboard.
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
    /// It has taken the keyboard.
    func textViewDidBeginEditing(_ textView: UITextView)
    /// False has it keep the keyboard.
    func textViewShouldEndEditing(_ textView: UITextView) -> Bool
    /// It has given the keyboard up.
    func textViewDidEndEditing(_ textView: UITextView)
    /// False refuses what the user has typed or deleted.
    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
    /// The user has changed the text.
    func textViewDidChange(_ textView: UITextView)
    /// The caret or the selection has moved.
    func textViewDidChangeSelection(_ textView: UITextView)
}

extension UITextViewDelegate {
    /// True.
    public func textViewShouldBeginEditing(_ textView: UITextView) -> Bool {
        sendOptional("textViewShouldBeginEditing(_:)", textView) ?? true
    }
    /// Does nothing.
    public func textViewDidBeginEditing(_ textView: UITextView) {
        notifyOptional("textViewDidBeginEditing(_:)", textView)
    }
    /// True.
    public func textViewShouldEndEditing(_ textView: UITextView) -> Bool {
        sendOptional("textViewShouldEndEditing(_:)", textView) ?? true
    }
    /// Does nothing.
    public func textViewDidEndEditing(_ textView: UITextView) { notifyOptional("textViewDidEndEditing(_:)", textView) }
    /// True.
    public func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String)
        -> Bool
    { sendOptional("textView(_:shouldChangeTextIn:replacementText:)", textView, range, text) ?? true }
    /// Does nothing.
    public func textViewDidChange(_ textView: UITextView) { notifyOptional("textViewDidChange(_:)", textView) }
    /// Does nothing.
    public func textViewDidChangeSelection(_ textView: UITextView) {
        notifyOptional("textViewDidChangeSelection(_:)", textView)
    }
}
