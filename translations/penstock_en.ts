<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>penstock::Text</name>
    <message numerus="yes">
        <source>%Ln more hold(s) after this one.</source>
        <translation>
            <numerusform>%Ln more hold after this one.</numerusform>
            <numerusform>%Ln more holds after this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more run(s) failed; see Objects.</source>
        <translation>
            <numerusform>%Ln more run failed; see Objects.</numerusform>
            <numerusform>%Ln more runs failed; see Objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new field(s) in the source, blocked until you decide: %1</source>
        <translation>
            <numerusform>%Ln new field in the source, blocked until you decide: %1</numerusform>
            <numerusform>%Ln new fields in the source, blocked until you decide: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more note(s) in Runs.</source>
        <translation>
            <numerusform>%Ln more note in Runs.</numerusform>
            <numerusform>%Ln more notes in Runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loaded in the last %Ln sync(s)</source>
        <translation>
            <numerusform>%1 loaded in the last sync</numerusform>
            <numerusform>%1 loaded in the last %Ln syncs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resumed after %n page(s) that an earlier try had read.</source>
        <translation>
            <numerusform>Resumed after %n page that an earlier try had read.</numerusform>
            <numerusform>Resumed after %n pages that an earlier try had read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The broker keeps messages for only %n second(s) while Penstock is not connected.</source>
        <translation>
            <numerusform>The broker keeps messages for only %n second while Penstock is not connected.</numerusform>
            <numerusform>The broker keeps messages for only %n seconds while Penstock is not connected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::ui::ObjectPicker</name>
    <message numerus="yes">
        <source>%Ln field(s) may hold personal data, such as %1.</source>
        <translation>
            <numerusform>%Ln field may hold personal data, such as %1.</numerusform>
            <numerusform>%Ln fields may hold personal data, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) stayed unchanged, for lack of a key, an evident cursor or a log.</source>
        <translation>
            <numerusform>%Ln object stayed unchanged, for lack of a key, an evident cursor or a log.</numerusform>
            <numerusform>%Ln objects stayed unchanged, for lack of a key, an evident cursor or a log.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunsModel</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>penstock::ui::RunsTab</name>
    <message numerus="yes">
        <source>Saved %Ln run(s) to %1.</source>
        <translation>
            <numerusform>Saved %Ln run to %1.</numerusform>
            <numerusform>Saved %Ln runs to %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
