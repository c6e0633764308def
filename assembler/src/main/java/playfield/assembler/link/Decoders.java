package playfield.assembler.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.compress.Format;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Links;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phasing;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Linkage;

/** The formats that Payloads are stored in, and the code that decodes each. */
public final class Decoders {
    private final SymbolTable table;
    private final Findings findings;
    private final Map<Format, Symbol> labels = new HashMap<>();
    private final Map<Format, Span> declared = new HashMap<>();
    private final List<Format> formats = new ArrayList<>(List.of(Format.COPY));
    private final Map<Integer, Links.Transform> transforms = new LinkedHashMap<>();

    public Decoders(SymbolTable table, Findings findings) {
        this.table = table;
        this.findings = findings;
        for (int module = 0; module < table.modules().size(); module++) {
            for (Linkage.Decoder decoder : table.modules().get(module).linkage().decoders()) {
                declare(module, decoder);
            }
        }
        table.project().phasing().transforms().forEach(this::request);
    }

    private @Nullable Format format(Span word, Code code) {
        Optional<Format> format = Format.named(word.text());
        if (format.isEmpty()) {
            List<String> known = Format.words();
            Spelling.report(findings, code, word, "the formats are `" + String.join("`, `", known) + "`", known);
        }
        return format.orElse(null);
    }

    private void declare(int module, Linkage.Decoder decoder) {
        Span site = decoder.format();
        Format format = format(site, Code.UNKNOWN_DECODER_FORMAT);
        Symbol label = table.meaning(module, decoder.label());
        Span earlier = format == null ? null : declared.putIfAbsent(format, site);
        if (earlier != null) {
            findings.report(Code.SECOND_DECODER, site, "`" + site.text() + "` has one decoder")
                    .note("the first is here", earlier);
        } else if (label == null || label.module() != module) {
            findings.report(
                    Code.DECODER_UNDEFINED,
                    site,
                    "this Module does not define `"
                            + decoder.label().span(site.file()).text() + "`");
        } else if (!label.kind().isPosition()) {
            findings.report(
                    Code.DECODER_IS_NO_LABEL,
                    site,
                    "a decoder is a Proc or a Label, and `" + label.name() + "` is "
                            + label.kind().noun());
        } else if (table.project().modules().get(module).phases().size()
                < table.project().phasing().count()) {
            findings.report(
                    Code.DECODER_NOT_RESIDENT,
                    site,
                    "every Phase needs a decoder; add `" + table.moduleName(module) + "` to `resident`");
        } else if (format != null) {
            labels.put(format, label);
        }
    }

    private void request(Phasing.Transform entry) {
        Format format = format(entry.format(), Code.UNKNOWN_FORMAT);
        Symbol label = label(entry.label().text());
        if (label == null) {
            findings.report(
                    Code.UNKNOWN_TRANSFORMED,
                    entry.label(),
                    "no Module has the Label `" + entry.label().text() + "`");
        }
        if (format == null || label == null) {
            return;
        }
        Links.Transform earlier =
                transforms.putIfAbsent(table.sectionOf(label), new Links.Transform(format, entry.label()));
        if (earlier != null) {
            findings.report(Code.TRANSFORMED_TWICE, entry.label(), "this Section already has a format")
                    .note("it is given here", earlier.span());
        }
        if (!formats.contains(format)) {
            formats.add(format);
            if (!declared.containsKey(format) && table.added("ngaTransition") != null) {
                findings.report(
                        Code.DECODER_MISSING,
                        entry.format(),
                        "no Module decodes `" + format.word() + "`; add `modules { \"stream/" + format.word()
                                + ".asm\" }` and `resident { " + format.word() + " }`");
            }
        }
    }

    private @Nullable Symbol label(String path) {
        for (int module = 0; module < table.modules().size(); module++) {
            String prefix = table.moduleName(module) + ".";
            Definition own = path.startsWith(prefix)
                    ? table.modules().get(module).byName().get(path.substring(prefix.length()))
                    : null;
            if (own != null && own.kind().isPosition()) {
                return table.symbol(module, own);
            }
        }
        return null;
    }

    /** Those in use, by the numbers that Frames give them. */
    public List<Format> formats() {
        return List.copyOf(formats);
    }

    /** By Section. */
    public Map<Integer, Links.Transform> transforms() {
        return Collections.unmodifiableMap(transforms);
    }

    /** The decoder of a format in use; broken if it has none, which is reported. */
    public Term decoder(int number) {
        Symbol label = labels.get(formats.get(number));
        return label == null ? Term.Broken.TERM : Term.Address.of(table, label);
    }

    public List<Integer> modules() {
        return labels.values().stream().map(Symbol::module).toList();
    }
}
