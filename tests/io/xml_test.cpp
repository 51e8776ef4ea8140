#include "io/xml.hpp"

#include <gtest/gtest.h>

#include <string>

#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

std::string fault_of_xml(const std::string& text) {
    try {
        const XmlDocument document(text, "f", 10);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

std::string nested(int depth) {
    std::string text;
    for (int level = 0; level < 2 * depth; ++level) {
        text += level < depth ? "<a>" : "</a>";
    }
    return text;
}

TEST(Xml, GivesNamesAttributesTextAndLines) {
    const XmlDocument document(
        "<?xml version='1.0'?>" + std::string(600, '\n') +
            "<a k='&lt;&#65;'>\n<b>x<i>y</i><![CDATA[<z]]></b>\n<c/></a><d/>",
        "f");
    ASSERT_EQ(document.roots().size(), 2U);
    const XmlElement root = document.roots()[0];
    EXPECT_EQ(root.name(), "a");
    EXPECT_EQ(root.attribute("k"), "<A");
    EXPECT_EQ(root.attribute("other"), std::nullopt);
    ASSERT_EQ(root.children().size(), 2U);
    EXPECT_EQ(root.children()[0].text(), "xy<z");
    EXPECT_EQ(root.line(), 601U);
    EXPECT_EQ(root.children()[1].line(), 603U);
}

TEST(Xml, LeavesTheEntitiesOfADoctypeAlone) {
    const XmlDocument document("<!DOCTYPE a SYSTEM 'a.dtd' [<!ENTITY e 'x'>]><a>&e;</a>", "f");
    EXPECT_EQ(document.roots()[0].text(), "&e;");
}

TEST(Xml, NamesTheLineOfAFault) {
    EXPECT_EQ(fault_of_xml("<a>\n<b>\n</a>"),
              "f:12: malformed XML: a tag is not closed, or closed by another name");
    EXPECT_EQ(fault_of_xml(nested(64)), "");
    EXPECT_EQ(fault_of_xml(nested(65)), "f:10: the XML is nested deeper than the limit of 64");
    EXPECT_EQ(fault_of_xml(std::string(XmlDocument::max_nodes + 2, '=')),
              "f:10: the XML is over the limit of 4500000 elements and attributes");
}

}  // namespace
}  // namespace gridwright::io
