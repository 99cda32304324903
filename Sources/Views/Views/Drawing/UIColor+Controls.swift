extension UIColor {
    /// For the faintest text.
    public static let quaternaryLabel: UIColor = adaptive(light: 0x3C3C_432E, dark: 0xEBEB_F529)
    /// For the hint in an empty field.
    public static let placeholderText: UIColor = adaptive(light: 0x3C3C_434D, dark: 0xEBEB_F54D)
    /// For links.
    public static let link: UIColor = adaptive(light: 0x007A_FFFF, dark: 0x0984_FFFF)
    /// For lines that hide what is behind them.
    public static let opaqueSeparator: UIColor = adaptive(light: 0xC6C6_C8FF, dark: 0x3838_3AFF)
    /// For thin shapes, such as a slider's track.
    public static let systemFill: UIColor = adaptive(light: 0x7878_8033, dark: 0x7878_805C)
    /// For shapes of middle size, such as a switch.
    public static let secondarySystemFill: UIColor = adaptive(light: 0x7878_8029, dark: 0x7878_8052)
    /// For large shapes, such as fields and buttons.
    public static let tertiarySystemFill: UIColor = adaptive(light: 0x7676_801F, dark: 0x7676_803D)
    /// For large areas with content.
    public static let quaternarySystemFill: UIColor = adaptive(light: 0x7474_8014, dark: 0x7676_802E)
    /// For what lies on the secondary background.
    public static let tertiarySystemBackground: UIColor = adaptive(light: 0xFFFF_FFFF, dark: 0x2C2C_2EFF)
    /// For the cells of grouped content.
    public static let secondarySystemGroupedBackground: UIColor = adaptive(light: 0xFFFF_FFFF, dark: 0x1C1C_1EFF)
    /// For what lies on those cells.
    public static let tertiarySystemGroupedBackground: UIColor = adaptive(light: 0xF2F2_F7FF, dark: 0x2C2C_2EFF)
    /// The default tint, `systemBlue`. It does not follow a view's own.
    public static let tintColor: UIColor = .systemBlue
}
