extension UIColor {
    /// Opaque black, in either appearance.
    public static let black: UIColor = UIColor(white: 0, alpha: 1)
    /// One third white.
    public static let darkGray: UIColor = UIColor(white: 1.0 / 3, alpha: 1)
    /// Half white.
    public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
    /// Two thirds white.
    public static let lightGray: UIColor = UIColor(white: 2.0 / 3, alpha: 1)
    /// Opaque white, in either appearance.
    public static let white: UIColor = UIColor(white: 1, alpha: 1)
    /// Transparent black.
    public static let clear: UIColor = UIColor(white: 0, alpha: 0)
    /// Plain red.
    public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
    /// Plain green.
    public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
    /// Plain blue.
    public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
    /// Plain cyan.
    public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
    /// Plain yellow.
    public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
    /// Plain magenta.
    public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
    /// Plain orange.
    public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
    /// Plain purple.
    public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
    /// Plain brown.
    public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

    /// `#FF3B30`, or `#FF453A` in the dark appearance.
    public static let systemRed: UIColor = adaptive(light: 0xFF3B_30FF, dark: 0xFF45_3AFF)
    /// `#FF9500`, or `#FF9F0A` in the dark appearance.
    public static let systemOrange: UIColor = adaptive(light: 0xFF95_00FF, dark: 0xFF9F_0AFF)
    /// `#FFCC00`, or `#FFD60A` in the dark appearance.
    public static let systemYellow: UIColor = adaptive(light: 0xFFCC_00FF, dark: 0xFFD6_0AFF)
    /// `#34C759`, or `#30D158` in the dark appearance.
    public static let systemGreen: UIColor = adaptive(light: 0x34C7_59FF, dark: 0x30D1_58FF)
    /// `#00C7BE`, or `#63E6E2` in the dark appearance.
    public static let systemMint: UIColor = adaptive(light: 0x00C7_BEFF, dark: 0x63E6_E2FF)
    /// `#30B0C7`, or `#40C8E0` in the dark appearance.
    public static let systemTeal: UIColor = adaptive(light: 0x30B0_C7FF, dark: 0x40C8_E0FF)
    /// `#32ADE6`, or `#64D2FF` in the dark appearance.
    public static let systemCyan: UIColor = adaptive(light: 0x32AD_E6FF, dark: 0x64D2_FFFF)
    /// `#007AFF`, or `#0A84FF` in the dark appearance.
    public static let systemBlue: UIColor = adaptive(light: 0x007A_FFFF, dark: 0x0A84_FFFF)
    /// `#5856D6`, or `#5E5CE6` in the dark appearance.
    public static let systemIndigo: UIColor = adaptive(light: 0x5856_D6FF, dark: 0x5E5C_E6FF)
    /// `#AF52DE`, or `#BF5AF2` in the dark appearance.
    public static let systemPurple: UIColor = adaptive(light: 0xAF52_DEFF, dark: 0xBF5A_F2FF)
    /// `#FF2D55`, or `#FF375F` in the dark appearance.
    public static let systemPink: UIColor = adaptive(light: 0xFF2D_55FF, dark: 0xFF37_5FFF)
    /// `#A2845E`, or `#AC8E68` in the dark appearance.
    public static let systemBrown: UIColor = adaptive(light: 0xA284_5EFF, dark: 0xAC8E_68FF)
    /// `#8E8E93`, or `#8E8E93` in the dark appearance.
    public static let systemGray: UIColor = adaptive(light: 0x8E8E_93FF, dark: 0x8E8E_93FF)
    /// Grey, 1 of 5 steps towards the background.
    public static let systemGray2: UIColor = adaptive(light: 0xAEAE_B2FF, dark: 0x6363_66FF)
    /// Grey, 2 of 5 steps towards the background.
    public static let systemGray3: UIColor = adaptive(light: 0xC7C7_CCFF, dark: 0x4848_4AFF)
    /// Grey, 3 of 5 steps towards the background.
    public static let systemGray4: UIColor = adaptive(light: 0xD1D1_D6FF, dark: 0x3A3A_3CFF)
    /// Grey, 4 of 5 steps towards the background.
    public static let systemGray5: UIColor = adaptive(light: 0xE5E5_EAFF, dark: 0x2C2C_2EFF)
    /// Grey, 5 of 5 steps towards the background.
    public static let systemGray6: UIColor = adaptive(light: 0xF2F2_F7FF, dark: 0x1C1C_1EFF)
    /// For text.
    public static let label: UIColor = adaptive(light: 0x0000_00FF, dark: 0xFFFF_FFFF)
    /// For less important text.
    public static let secondaryLabel: UIColor = adaptive(light: 0x3C3C_4399, dark: 0xEBEB_F599)
    /// For the least important text.
    public static let tertiaryLabel: UIColor = adaptive(light: 0x3C3C_434D, dark: 0xEBEB_F54D)
    /// For thin lines between rows.
    public static let separator: UIColor = adaptive(light: 0x3C3C_434A, dark: 0x5454_5899)
    /// For the main background.
    public static let systemBackground: UIColor = adaptive(light: 0xFFFF_FFFF, dark: 0x0000_00FF)
    /// For what lies on the main background.
    public static let secondarySystemBackground: UIColor = adaptive(light: 0xF2F2_F7FF, dark: 0x1C1C_1EFF)
    /// For the background of grouped content.
    public static let systemGroupedBackground: UIColor = adaptive(light: 0xF2F2_F7FF, dark: 0x0000_00FF)
    /// The older name of `systemGroupedBackground`.
    public static let groupTableViewBackground: UIColor = systemGroupedBackground
    /// For text on a light background, in either appearance.
    public static let darkText: UIColor = UIColor(white: 0, alpha: 1)
    /// For text on a dark background, in either appearance.
    public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)

    /// Each number is red, green, blue and alpha, a byte each.
    package static func adaptive(light: UInt32, dark: UInt32) -> UIColor {
        let colors: [UIColor] = [light, dark].map { bytes in
            func part(_ shift: UInt32) -> CGFloat { CGFloat((bytes >> shift) & 255) / 255 }
            return UIColor(red: part(24), green: part(16), blue: part(8), alpha: part(0))
        }
        return UIColor { colors[$0.userInterfaceStyle == .dark ? 1 : 0] }
    }
}
