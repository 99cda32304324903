import UIKit

/// A form for a new postcard, with a few settings that act on the whole window.
final class FormViewController: UITableViewController, UITextFieldDelegate {
    private let nameField: UITextField = UITextField()
    private let messageView: UITextView = UITextView()
    private let sendButton: UIButton = UIButton(configuration: .filled())
    private var sections: [(title: String?, cells: [UITableViewCell])] = []

    init() {
        super.init(style: .insetGrouped)
        title = "New postcard"
        tabBarItem = UITabBarItem(title: "Write", image: UIImage(systemName: "square.and.pencil"), tag: 1)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.allowsSelection = false
        nameField.placeholder = "To"
        nameField.clearButtonMode = .whileEditing
        nameField.delegate = self
        nameField.addAction(
            UIAction { [unowned self] _ in sendButton.isEnabled = nameField.hasText }, for: .editingChanged)
        messageView.font = .preferredFont(forTextStyle: .body)
        messageView.text = "Wish you were here."
        messageView.backgroundColor = .clear
        messageView.textContainer.lineFragmentPadding = 0
        messageView.heightAnchor.constraint(equalToConstant: 70).isActive = true
        sendButton.configuration?.title = "Send"
        sendButton.configuration?.image = UIImage(systemName: "paperplane")
        sendButton.configuration?.imagePadding = 8
        sendButton.isEnabled = false
        sendButton.addAction(UIAction { [unowned self] _ in confirm() }, for: .primaryActionTriggered)
        let finishes: UISegmentedControl = UISegmentedControl(items: ["Matt", "Gloss"])
        finishes.selectedSegmentIndex = 0
        sections = [
            ("Message", [cell(filledBy: nameField), cell(filledBy: messageView)]),
            ("Printing", [cell("Finish", finishes), makeCopiesCell()]), ("Display", makeDisplayCells()),
            (nil, [cell(filledBy: sendButton)]),
        ]
    }

    override func numberOfSections(in tableView: UITableView) -> Int { sections.count }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        sections[section].cells.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        sections[indexPath.section].cells[indexPath.row]
    }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        sections[section].title
    }

    /// Moves on to the message.
    func textFieldShouldReturn(_ textField: UITextField) -> Bool { messageView.becomeFirstResponder() }

    private func makeCopiesCell() -> UITableViewCell {
        let stepper: UIStepper = UIStepper()
        stepper.minimumValue = 1
        let row: UITableViewCell = cell("Copies: 1", stepper)
        stepper.addAction(
            UIAction { [unowned row, unowned stepper] _ in row.textLabel?.text = "Copies: \(Int(stepper.value))" },
            for: .valueChanged)
        return row
    }

    private func makeDisplayCells() -> [UITableViewCell] {
        let darkness: UISwitch = UISwitch()
        darkness.addAction(
            UIAction { [unowned darkness] _ in
                darkness.window?.overrideUserInterfaceStyle = darkness.isOn ? .dark : .light
            }, for: .valueChanged)
        let sizes: [UIContentSizeCategory] = [.small, .large, .extraExtraLarge, .accessibilityMedium]
        let slider: UISlider = UISlider(frame: CGRect(x: 0, y: 0, width: 160, height: 31))
        slider.maximumValue = Float(sizes.count - 1)
        slider.value = 1
        slider.isContinuous = false
        slider.addAction(
            UIAction { [unowned slider] _ in
                slider.window?.traitOverrides.preferredContentSizeCategory = sizes[Int(slider.value.rounded())]
            }, for: .valueChanged)
        return [cell("Dark", darkness), cell("Text size", slider)]
    }

    private func cell(_ title: String, _ control: UIView) -> UITableViewCell {
        let cell: UITableViewCell = UITableViewCell()
        cell.textLabel?.text = title
        cell.accessoryView = control
        return cell
    }

    private func cell(filledBy view: UIView) -> UITableViewCell {
        let cell: UITableViewCell = UITableViewCell()
        view.translatesAutoresizingMaskIntoConstraints = false
        cell.contentView.addSubview(view)
        for format in ["H:|-[view]-|", "V:|-[view]-|"] {
            NSLayoutConstraint.activate(
                NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: ["view": view]))
        }
        return cell
    }

    private func confirm() {
        let alert: UIAlertController = UIAlertController(
            title: "Send to \(nameField.text ?? "")?", message: messageView.text, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        alert.addAction(
            UIAlertAction(title: "Send", style: .default) { [unowned self] _ in
                nameField.text = ""
                sendButton.isEnabled = false
            })
        present(alert, animated: true)
    }
}
