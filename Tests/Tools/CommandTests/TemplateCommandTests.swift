import AcetateTemplates
import AcetateTestSupport
import Testing

struct TemplateCommandTests {
    /// The bar slides in and is then left by its animation, and a state hides it.
    private static let caml: String = """
        <caml><CALayer bounds="0 0 120 40" position="60 20"><sublayers>
        <CALayer id="bar" name="bar" bounds="0 0 120 10" position="60 5" backgroundColor="1 0 0"><animations>
          <a type="CABasicAnimation" keyPath="position.x" fromValue="-60" duration="0.2"/></animations></CALayer>
        <CALayer name="logo.v2" bounds="0 0 10 10" position="115 35"><animations><a type="CAAnimationGroup" duration="9">
          <animations><CABasicAnimation keyPath="opacity" fromValue="1" toValue="1" duration="9"/></animations>
        </a></animations></CALayer>
        <CATextLayer name="title" bounds="0 0 100 26" position="50 25" fontSize="18" string="Guest"/>
        </sublayers><states><LKState name="Out"><elements>
          <LKStateSetValue targetId="bar" keyPath="opacity"><value type="real" value="0"/></LKStateSetValue>
        </elements></LKState></states></CALayer></caml>
        """
    private static let cleanRows: String =
        "name,title.string,bar.backgroundColor\nzoë,\"Zoë, \"\"Z\"\"\nPhD\",#00ff00\nbo,Bo,\n"

    private let scratch: ScratchFolder

    init() throws {
        scratch = try ScratchFolder()
        try Data(Self.caml.utf8).write(to: scratch["card.caml"])
        let blue: Stage.Options = Stage.Options(backgroundColor: CGColor(srgbRed: 0, green: 0, blue: 1, alpha: 1))
        try Stage(size: CGSize(width: 4, height: 4), options: blue).writeImage(at: 0, to: scratch["blue.png"])
    }

    private func render(_ output: String, _ more: [String] = [], onTerminal: Bool = false) -> CommandResult {
        CommandResult(
            ["render", scratch["card.caml"].path, "-o", scratch.url.path + "/" + output] + more, onTerminal: onTerminal)
    }

    private func batch(_ rows: String, _ output: String = "out/{name}.png", _ more: [String] = []) throws
        -> CommandResult
    {
        try Data(rows.utf8).write(to: scratch["rows.csv"])
        return render(output, ["--data", scratch["rows.csv"].path] + more)
    }

    private func picture(_ settings: String..., more: [String] = []) throws -> Bitmap {
        let result: CommandResult = render("one.png", ["--time", "1"] + settings.flatMap { ["--set", $0] } + more)
        try #require(result.status == 0, "\(result.errors)")
        return try CGImage.load(contentsOf: scratch["one.png"]).requiredBitmap()
    }

    private var outputs: [String] {
        ((try? FileManager.default.subpathsOfDirectory(atPath: scratch["out"].path)) ?? []).sorted()
    }

    @Test func settingIsTheSameAsEditingTheDocument() throws {
        let set: Bitmap = try picture(
            "title.string=a=b", "bar.backgroundColor=#00FF00", "title.fontSize=12", "bar.bounds.size.width=50")
        let edited: String = Self.caml.replacing("Guest", with: "a=b").replacing("1 0 0", with: "0 1 0")
            .replacing("\"18\"", with: "\"12\"").replacing("0 0 120 10", with: "0 0 50 10")
        let wanted: CGImage = try Document(data: Data(edited.utf8)).makeStage().image(at: 1)
        #expect(PixelDifference(set, try wanted.requiredBitmap()).largest == 0 && set.surface[60, 35] == 0xFF00_FF00)
    }

    @Test func anImageIsSetAndAnAnimationThatWouldHideAValueGoes() throws {
        let image: String = "logo.v2.contents=\(scratch["blue.png"].path)"
        #expect(try picture(image).surface[115, 5] == 0xFF00_00FF)
        #expect(PixelDifference.levels(try picture(image, "logo.v2.opacity=0.5").surface[115, 5], 0x8000_0080) <= 1)
        #expect(render("blue.png", ["--set", image]).errors.contains("overwrite the input"))
    }

    @Test func aVideoIsSetAsContents() throws {
        let movie: MovieFile = try MovieFile(making: scratch["clip.mp4"], MovieFile.counting(rate: "10") + " -crf 4")
        let setting: String = "logo.v2.contents=\(movie.url.path)"
        #expect(MovieFile.number(of: try picture(setting).surface[115, 5]) == 10)
        #expect(MovieFile.number(of: try picture(setting, "logo.v2.timeOffset=2").surface[115, 5]) == 30)
        #expect(render("clip.mp4", ["--set", setting]).errors.contains("overwrite the input"))
    }

    @Test func aLayerThatShowsAVideoIsReleasedWithItsDocument() throws {
        let movie: MovieFile = try MovieFile(making: scratch["clip.mp4"], MovieFile.counting(rate: "10"))
        weak var logo: CALayer?
        do {
            let template: Template = Template(try Document(data: Data(Self.caml.utf8)))
            try template.set("logo.v2.contents", to: movie.url.path)
            template.document.layer.forEachLayer { layer, _ in if layer.name == "logo.v2" { logo = layer } }
            _ = try template.document.makeStage().image(at: 1)
            #expect(logo?.contents != nil)
        }
        CATransaction.flush()
        #expect(logo == nil)
    }

    @Test func shrunkTextKeepsItsMiddle() throws {
        func middle(_ text: String) throws -> Double {
            let picture: Bitmap = try picture("title.string=\(text)", more: ["--shrink-text"])
            let rows: [Int] = (0..<28).filter { y in (0..<100).contains { picture.surface[$0, y] != 0 } }
            return Double(rows.reduce(0, +)) / Double(rows.count)
        }
        #expect(try [middle("HH")].isNear([middle(String(repeating: "H", count: 20))], within: 1.5))
    }

    @Test func longTextShrinksToItsBoxAndShortTextStays() throws {
        func lastInk(_ picture: Bitmap) -> Int? {
            (0..<120).last { x in (0..<28).contains { picture.surface[x, $0] != 0 } }
        }
        // The gap falls on the layer's edge unless the text is shrunk.
        let long: String = "title.string=MMM\(String(repeating: " ", count: 16))MMM"
        #expect((0..<60).contains(try #require(lastInk(try picture(long)))))
        #expect((94..<100).contains(try #require(lastInk(try picture(long, more: ["--shrink-text"])))))
        #expect(
            try PixelDifference(picture("title.string=Bo", more: ["--shrink-text"]), picture("title.string=Bo")).largest
                == 0)
    }

    @Test(arguments: [
        ("titel.string=x", "did you mean 'title.string'"), ("bar.opacty=1", "did you mean 'bar.opacity'"),
        ("bar.opacity=0,5", "decimals with a point"), ("bar.backgroundColor=0,5 1 1", "is not a colour"),
        ("bar.backgroundColor=255 0 0", "from 0 to 1"), ("bar.opacity=inf", "is not a number"),
        ("title.alignmentMode=centre", "is not one of"), ("bar.contents=absent.png", "absent.png"),
        ("bar.sublayers=1", "there is no"), ("title.string", "--set needs"),
    ])
    func aBadSettingIsExplained(_ setting: String, _ message: String) {
        let result: CommandResult = render("one.png", ["--set", setting])
        #expect(result.status != 0 && result.errors.contains(message), "\(result.errors)")
    }

    @Test func infoListsWhatCanBeSet() {
        let text: String = CommandResult(["info", scratch["card.caml"].path]).output
        #expect(text.contains("title.string (text) = Guest") && text.contains("bar.backgroundColor (colour) = 1 0 0"))
    }

    @Test func eachRowIsTheSameAsARenderOfItsOwn() throws {
        let shared: [String] = ["--duration", "0.5", "--fps", "10", "--change", "0.3:Out", "--shrink-text"]
        let rows: [[String]] = [["A very long name indeed", "#00ff00", "blue.png", "0.5"], ["Bo", "", "", ""]]
        let headings: [String] = ["title.string", "bar.backgroundColor", "logo.v2.contents", "logo.v2.opacity"]
        let text: String = ([headings] + rows).map { $0.joined(separator: ",") }.joined(separator: "\n")
        #expect(try batch(text, "out/{row}.apng", shared).errors == "")
        for (index, row) in rows.enumerated() {
            let settings: [String] = zip(headings, row).filter { !$1.isEmpty }.flatMap {
                ["--set", "\($0)=\($1 == "blue.png" ? scratch[$1].path : $1)"]
            }
            #expect(render("alone.apng", shared + settings).status == 0)
            #expect(try Data(contentsOf: scratch["alone.apng"]) == Data(contentsOf: scratch["out/\(index + 1).apng"]))
        }
    }

    @Test func sheetsReadTheSameHoweverTheyWereSaved() throws {
        func cells(_ bytes: Data) throws -> [[String: String]] {
            try bytes.write(to: scratch["rows.csv"])
            var rows: [[String: String]] = []
            let template: Template = Template(try Document(data: Data(Self.caml.utf8)))
            try Batch(template, rows: scratch["rows.csv"], output: scratch.url.path + "/{name}.png").run {
                rows.append($0.cells)
            }
            return rows
        }
        let wanted: [[String: String]] = [
            ["name": "zoë", "title.string": "Zoë, \"Z\"\nPhD", "bar.backgroundColor": "#00ff00"],
            ["name": "bo", "title.string": "Bo", "bar.backgroundColor": ""],
        ]
        let clean: String = Self.cleanRows
        let semicolons: String = clean.replacing(#/,(?! )/#, with: ";")
        let forms: [String] = [
            clean, "\u{FEFF}" + clean, clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: "\r"),
            semicolons,
            "sep=;\n" + semicolons, semicolons.replacing(";", with: "\t"), String(clean.dropLast()),
            "Speakers, by name,,\n\n" + clean, "name\n" + clean,
            clean.replacing("name,title.string,bar.backgroundColor", with: "NAME,Title.String,Bar.Background Color"),
            clean.replacing("bo,", with: "\n,,\n bo , ") + ",,\n\n",
        ]
        for form in forms { #expect(try cells(Data(form.utf8)) == wanted, "\(form.debugDescription)") }
        #expect(try cells(try #require(semicolons.data(using: .utf16))) == wanted)
        #expect(try cells(Data("name,title.string\na,5\" disk\n".utf8)) == [["name": "a", "title.string": "5\" disk"]])
        let error: TemplateError? = #expect(throws: TemplateError.self) {
            try cells(try #require(clean.data(using: .isoLatin1)))
        }
        #expect(error?.description.contains("UTF-8") == true)
    }

    @Test(arguments: [
        ("name,bar.opacity\na,1\n\nb,half", "row 4: column 'bar.opacity': 'half' is not a number"),
        ("name,bar.contents\na,blue.png\nb,none.png", "row 3: column 'bar.contents'"),
        ("name,title.string\na,1\nb,2\n a ,3", "row 4: it has the same output as row 2"),
        ("name,title.string\na,1\n../b,2", "row 3: column 'name': '../b' has a slash"),
        ("name,title.string\na,1\n,2", "row 3: column 'name': the cell is empty"),
        ("name,title.string\na,1\nb,Smith, Jo", "row 3 has 3 cells"),
        ("name,title.string\na,1\nb", "row 3 has 1 cell,"),
        ("name,title.string\na,1\nb,\"open\nc,3", "row 3, column 2: a quotation mark opens"),
        ("name,titel.string\na,1", "did you mean 'title.string'"), ("names,title.string\na,1", "did you mean 'names'"),
        ("name,title.string,title.string\na,1,2", "two columns"), ("name,title.string\n", "no rows"), ("\n", "empty"),
    ])
    func aBadSheetIsRefusedBeforeTheFirstRender(_ rows: String, _ message: String) throws {
        let result: CommandResult = try batch(rows)
        #expect(
            result.status == 1 && result.errors.contains("rows.csv: ") && result.errors.contains(message),
            "\(result.errors)")
        #expect(outputs.isEmpty)
    }

    @Test func aCellIsOnlyAName() throws {
        #expect(try batch("name,title.string\n..,a", "out/{name}/a.png").errors.contains("cannot name an output"))
        #expect(try batch("name,title.string\n-i %d {row},a", "out/{name}.png").status == 0)
        #expect(try batch("name,title.string\n%d,a", "out/{name}-%02d.png", ["--duration", "0.01"]).status == 0)
        #expect(try batch("name,title.string\n-f null,a", "out/{name}.mp4", ["--duration", "0.01"]).status == 0)
        #expect(outputs == ["%d-00.png", "-f null.mp4", "-i %d {row}.png"])
    }

    @Test func noRowReplacesWhatAnotherReads() throws {
        let result: CommandResult = try batch("name,bar.contents\nfirst,\nblue,\nlast,blue.png", "{name}.png")
        #expect(result.errors.contains("row 3") && result.errors.contains("overwrite the input"))
        #expect(access(scratch["first.png"].path, F_OK) != 0)
        try FileManager.default.createSymbolicLink(at: scratch["link.png"], withDestinationURL: scratch["rows.csv"])
        #expect(try batch("name,title.string\nlink,a", "{name}.png").errors.contains("overwrite the input"))
    }

    @Test func partsShareTheRowsAndABatchResumes() throws {
        let rows: String = "name,title.string\na,1\nb,2\nc,3\nd,4\ne,5"
        #expect(try batch(rows, "out/{name}.png", ["--part", "2/3"]).status == 0 && outputs == ["c.png", "d.png"])
        try Data("kept".utf8).write(to: scratch["out/c.png"])
        let resumed: CommandResult = render(
            "out/{name}.png", ["--data", scratch["rows.csv"].path, "--skip-existing"], onTerminal: true)
        #expect(resumed.errors.contains("Row 5 of 5") && resumed.errors.contains("Skipped 2 of 5"))
        #expect(try outputs.count == 5 && Data(contentsOf: scratch["out/c.png"]) == Data("kept".utf8))
    }
}
