#include "engine/run/consume/message_letters.h"

#include "engine/connectors/queue/read/envelope.h"

namespace penstock {

Letter letterOf(const KeptMessage& kept, bool hasOffsets) {
    const queue::Message& message = kept.message;
    std::string packed;
    queue::pack(message, packed);
    const QString topic = QString::fromStdString(queue::asText(message.topic));
    return {.time = QDateTime::fromMSecsSinceEpoch(kept.received / 1000, Qt::UTC),
            .key = QByteArrayList{QByteArray::number(kept.received), QByteArray::number(message.partition),
                                  QByteArray::number(message.offset)}
                       .join(' '),
            .place = hasOffsets ? Text::tr("%1, partition %2, offset %3")
                                      .arg(topic, QString::number(message.partition),
                                           QString::number(message.offset))
                                : topic,
            .row = QByteArray::fromStdString(packed)};
}

KeptMessage messageIn(const Letter& letter) {
    const QByteArrayList numbers = letter.key.split(' ');
    KeptMessage kept{queue::unpack({letter.row.constData(), size_t(letter.row.size())}),
                     numbers.value(0).toLongLong()};
    kept.message.partition = numbers.value(1).toInt();
    kept.message.offset = numbers.value(2).toLongLong();
    return kept;
}

} // namespace penstock
