package playfield.assembler.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Board;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.parse.Cursor;
import playfield.assembler.processor.Processors;
import playfield.assembler.source.Span;

/** Sums the {@code target} blocks and the {@code container} line. */
final class TargetReader {
    private static final List<String> WORDS =
            List.of("cpu", "region", "register", "holder", "containers", "machine", "units", "window");
    private static final List<String> PROPERTIES =
            List.of("ram", "rom", "reserved", "register", "spare", "eeprom", "words");
    private static final List<String> OTHER_CONTAINERS = List.of("bs93", "lnx", "lyx", "prg", "d64", "d80", "d82");

    private final List<Region> regions = new ArrayList<>();
    final List<Device> devices = new ArrayList<>();
    private final Map<String, Span> regionNames = new HashMap<>();
    final BankingReader banking = new BankingReader(regionNames);
    private final List<Special> specials = new ArrayList<>();
    private final Set<String> holders = new HashSet<>();
    private final List<Span> offered = new ArrayList<>();
    private Cpu cpu = Cpus.MOS_6502;
    private @Nullable Span cpuSite;
    private @Nullable Container container;
    private @Nullable Span containerSite;
    Compression.@Nullable Written compression;
    private @Nullable String machine;
    private Optional<Board> board = Optional.empty();

    /** A Region that exists only with one Container. */
    private record Special(Region region, Container container) {}

    void block(Document document, Span word) {
        document.entries(word, () -> entry(document));
    }

    private void entry(Document document) {
        Cursor cursor = document.cursor;
        Span word = cursor.plainName(
                Code.UNKNOWN_TARGET_WORD, "a `target` block holds `cpu`, `region`, `register` and `holder` lines");
        switch (word.text()) {
            case "cpu" -> cpu(document);
            case "region" -> region(document);
            case "register" -> register(document);
            case "holder" ->
                holders.add(cursor.plainName(Code.MISSING_LIST_NAME, "`holder` needs a name")
                        .text());
            case "containers" -> offered.addAll(document.names());
            case "machine" ->
                machine = document.string(Code.MISSING_STRING, "the model is quoted, as in `machine \"130xe\"`");
            case "units" -> banking.units(document);
            case "window" -> banking.window(document);
            default -> throw document.unknownWord(Code.UNKNOWN_TARGET_WORD, word, "a word of a `target` block", WORDS);
        }
    }

    private void cpu(Document document) {
        Span site = document.cursor.span(document.cursor.peek());
        String name = document.string(Code.MISSING_STRING, "the processor is quoted, as in `cpu \"65sc02\"`");
        Optional<Cpu> named = Processors.named(name);
        if (named.isEmpty()) {
            List<String> names = new ArrayList<>();
            for (Cpu known : Processors.all()) {
                names.add('"' + known.name() + '"');
            }
            throw document.unknownWord(Code.UNKNOWN_CPU, site, "one of " + String.join(", ", names), names);
        }
        cpuSite = document.once(cpuSite, site, Code.CPU_REPEATED, "the processor");
        cpu = named.get();
    }

    private void region(Document document) {
        Cursor cursor = document.cursor;
        Token first = cursor.peek();
        Span name = cursor.at(TokenKind.NAME)
                ? cursor.plainName(Code.MISSING_LIST_NAME, "a Region's name has no dots")
                : null;
        long start = document.value();
        cursor.expect(TokenKind.RANGE, Code.BAD_RANGE, "a range is written `$2000 .. $BFFF`");
        long last = document.value();
        Span range = document.since(first);
        Span property =
                cursor.plainName(Code.MISSING_PROPERTY, "say what is there: `ram`, `rom`, `reserved` or `register`");
        if (!PROPERTIES.contains(property.text())) {
            throw document.unknownWord(
                    Code.UNKNOWN_PROPERTY,
                    property,
                    "`ram`, `rom`, `reserved`, `register`, `spare`, `eeprom` or `words`",
                    PROPERTIES);
        }
        if (start < 0 || last < start || last >= Target.MEMORY_SIZE) {
            throw cursor.fail(Code.REGION_RANGE, range, "a Region runs upwards, within $0000 to $FFFF");
        }
        var addresses = new Range((int) start, (int) last);
        if (!property.text().equals("eeprom") && !property.text().equals("words")) {
            add(document, name, addresses, Region.Kind.valueOf(property.text().toUpperCase(Locale.ROOT)), range);
            if (cursor.acceptWord("for")) {
                specials.add(new Special(regions.get(regions.size() - 1), containerWord(document)));
            }
        } else if (name == null) {
            throw cursor.fail(Code.MISSING_LIST_NAME, range, "this Region needs a name, for a Section's `in`");
        } else {
            claim(document, name);
            devices.add(new Device(name.text(), addresses, property.text().equals("words") ? 2 : 1, name));
        }
    }

    private void register(Document document) {
        Cursor cursor = document.cursor;
        Token first = cursor.peek();
        Span name = cursor.plainName(Code.MISSING_LIST_NAME, "`register` needs a name, as in `register COLBK $D01A`");
        long address = document.value();
        long width = cursor.accept(TokenKind.COMMA) ? document.value() : 1;
        if (width != 1 && width != 2) {
            throw cursor.fail(
                    Code.REGISTER_WIDTH,
                    document.since(first),
                    "a register is 1 or 2 bytes wide; use `region` for more");
        }
        if (address < 0 || address > Target.MEMORY_SIZE - width) {
            throw cursor.fail(Code.REGISTER_ADDRESS, document.since(first), "a register lies within $0000 to $FFFF");
        }
        add(document, name, new Range((int) address, (int) (address + width - 1)), Region.Kind.REGISTER, name);
    }

    private void add(Document document, @Nullable Span name, Range range, Region.Kind kind, Span site) {
        if (name != null) {
            claim(document, name);
        }
        regions.add(new Region(name == null ? "" : name.text(), range, kind, name == null ? site : name));
    }

    private void claim(Document document, Span name) {
        regionNames.put(
                name.text(),
                document.once(
                        regionNames.get(name.text()),
                        name,
                        Code.REGION_NAME_REPEATED,
                        "the Region `" + name.text() + "`"));
    }

    private static Container containerWord(Document document) {
        Cursor cursor = document.cursor;
        Span word = cursor.plainName(Code.UNKNOWN_CONTAINER, "a Container is `raw`, `xex`, `atr` or `car`");
        if (OTHER_CONTAINERS.contains(word.text())) {
            throw cursor.fail(
                    Code.UNSUPPORTED,
                    word,
                    "the Container `" + word.text()
                            + "` is not supported: Playfield writes `raw`, `xex`, `atr` and `car`");
        }
        Container named = containerNamed(word.text());
        if (named == null) {
            throw document.unknownWord(
                    Code.UNKNOWN_CONTAINER, word, "a Container", List.of("raw", "xex", "atr", "car"));
        }
        return named;
    }

    void container(Document document) {
        Cursor cursor = document.cursor;
        Span word = cursor.span(cursor.peek());
        Container named = containerWord(document);
        containerSite = document.once(containerSite, word, Code.CONTAINER_REPEATED, "the Container");
        container = named;
        if (named == Container.CAR) {
            board = Optional.of(Cartridges.board(document, word));
        } else if (cursor.at(TokenKind.STRING)) {
            throw cursor.fail(Code.BOARD_NOT_WANTED, "only a cartridge names a board");
        }
        Span next = cursor.span(cursor.peek());
        if (cursor.acceptWord("compress")) {
            compression = Compression.Written.read(document, next, named);
        }
    }

    private static @Nullable Container containerNamed(String word) {
        for (Container known : Container.values()) {
            if (known.word().equals(word)) {
                return known;
            }
        }
        return null;
    }

    @Nullable
    Span cpuSite() {
        return cpuSite;
    }

    Target finish(@Nullable Cpu override, Findings findings) {
        Container chosen = chooseContainer(findings);
        for (Special special : specials) {
            if (special.container != chosen) {
                regions.remove(special.region);
            }
        }
        List<Region> all = regions.isEmpty()
                ? List.of(
                        new Region("", new Range(0x80, 0x8F), Region.Kind.RAM, null),
                        new Region("", new Range(0x2000, 0x9FFF), Region.Kind.RAM, null))
                : regions;
        Banking banks = banking.finish(findings);
        if (chosen == Container.CAR) {
            banks = new Banking(
                    banks.windows(),
                    banks.panes(),
                    banks.storage(),
                    board.isPresent() ? board : Cartridges.implied(banks, all));
        }
        var target = new Target(
                override != null ? override : cpu, chosen, Optional.ofNullable(machine), all, holders, banks);
        if (chosen == Container.CAR && (containerSite == null || board.isPresent())) {
            Cartridges.check(target, containerSite, findings);
        }
        return target;
    }

    /** The Container that is named; otherwise the raw image, or the first that the machine takes in its place. */
    private Container chooseContainer(Findings findings) {
        Container wanted = container != null ? container : Container.RAW;
        List<Container> taken = new ArrayList<>();
        for (Span word : offered) {
            Container known = containerNamed(word.text());
            if (known != null) {
                taken.add(known);
            }
        }
        if (offered.isEmpty() || taken.contains(wanted)) {
            return wanted;
        }
        if (containerSite == null) {
            return taken.isEmpty() ? wanted : taken.get(0);
        }
        Findings.Draft draft = findings.report(
                        Code.CONTAINER_NOT_OFFERED,
                        containerSite,
                        "this machine does not load a `" + wanted.word() + "` file")
                .note("it takes these", offered.get(0));
        for (Container other : taken) {
            draft.replace(containerSite, other.word());
        }
        return wanted;
    }
}
