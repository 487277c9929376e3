#pragma once

class QObject;

namespace secondturn {

/** From now on, every model that an item view shows is held to the rules of QAbstractItemModel. */
void watchItemModels(QObject& application);

} // namespace secondturn
