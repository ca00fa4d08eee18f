# The welcome card and the GM's table name the guide by this id.
{ key: guide, _id: gmGuideJournal00, name: GM's Guide, markdown: packs/gm-guide/guide.md }
