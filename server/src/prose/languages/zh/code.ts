/** The words with which rules speak of a repository's code. */
import type { CodeWords } from '../code-words';
import { stack } from './stack';

export const code: CodeWords = {
  stack,
  cues: {
    import: `
      引入
      依赖
      引用
    `,
    use: `
      调用
      读取
      访问
      出现
    `,
    write: `
      添加
      留下
      保留
      遗留
      提交
      新增
    `,
    when: '对于',
    anywhere: `
      代码
      源码
      源代码
      项目
      仓库
      目录
      文件夹
    `,
    needless: `
      无需
      无须
      不必
      不需要
    `,
    through: `
      通过
      经由
      经过
      走
    `,
    retired: `
      已弃用
      已废弃
    `,
    confined: `
      限制在
      仅限于
    `,
    in: '在',
    inEnd: `
      中
      里
      内
      下
      里面
      下面
    `,
    from: '从',
    for: `
      用于
      来
      进行
      做
    `,
    elsewhere: `
      其他地方
      其它地方
      别处
      其他
      其它
      其余
    `,
    there: `
      那里
      其中
    `,
    beside: `
      相同目录
      放在一起
    `,
    tests: `
      测试代码
      单元测试
    `,
    production: `
      生产代码
      生产环境
      业务代码
      非测试
    `,
    library: '库代码',
    tooling: '脚本',
    entryPoints: '入口',
    file: `
      文件
      文件名
    `,
    package: `
      包
      库
      模块
    `,
    usage: '的调用',
    purpose: `
      日志
      记录
      打印
      输出
      调试
      日期
      时间
      路径
      处理
      错误
      配置
      请求
      序列化
      比较
      变量
    `,
    new: `
      新代码
      新的
      新文件
      今后
    `,
    idle: `
      源
      类型
      语句
      函数
      方法
      宏
      运算符
      语法
      关键字
      块
      注释
      标准
      标准库
      内置
      全局
      原生
      裸
      层
      命名
      名称
      风格
      格式
      放
      放在
      存放
      位于
      再
      被
      外
      改用
    `,
  },
  constructs: {
    any: 'any',
    enum: '枚举',
    classComponent: '类组件',
    defaultExport: '默认导出',
    barrel: '桶文件',
    starImport: `
      通配符导入
      星号导入
    `,
    relativeImport: `
      相对导入
      相对路径导入
    `,
    dynamicImport: '动态导入',
    nonNull: '非空断言',
    typeAssertion: '类型断言',
    nestedTernary: `
      嵌套三元
      嵌套的三元
      嵌套三元表达式
    `,
    inlineStyle: `
      内联样式
      行内样式
    `,
    bareExcept: `
      裸 except
      裸except
    `,
    mutableDefault: '可变默认参数',
  },
  opposites: {
    defaultExport: `
      命名导出
      具名导出
    `,
    relativeImport: '绝对导入',
  },
  concerns: {
    database: `
      数据库访问
      数据库操作
      访问数据库
      数据库查询
      数据库
      orm
    `,
    http: `
      http 请求
      http请求
      网络请求
      接口请求
      api 请求
    `,
    environment: '环境变量',
    logging: '所有日志',
  },
  layers: {
    components: '组件',
    controllers: '控制器',
    handlers: '处理器',
    services: '服务层',
    domain: '领域层',
  },
  admissions: `
    遗留代码
    历史遗留
    旧代码
    老代码
    现有代码
    存量
    不要模仿
    不要照抄
    不要照搬
    仍在
    仍然
    还在
    尚未迁移
    待迁移
  `,
  exemptions: '',
  example: `
    例如
    比如
    示例
  `,
  hypothetical: `
    写入
    写到
    例如
    比如
    如
    示例
    创建
    新建
    添加
    生成
    计划
    输出
    保存
    删除
    移除
    以前
    分支
  `,
  unformatted: `
    提交
    文档
    注释
    消息
    标题
    文案
  `,
  persona:
    /^(?:你是|您是|你将扮演|请扮演|作为一[名位个])[^。]{0,60}?(?:专家|工程师|开发者|程序员|架构师|助手)/,
  clause: {
    filesUnder: '{} 下的文件',
    someFilesUnder: '{} 下的部分文件',
    count: '（{}个）',
    comma: '、',
    and: ' 和 ',
    or: ' 或 ',
    stop: '。',
    gap: '',
    deeds: {
      import: ['{} 直接导入了 {}。', '{} 直接导入了 {}。'],
      use: ['{} 使用了 {}。', '{} 使用了 {}。'],
      name: ['{} 的命名方式不同。', '{} 的命名方式不同。'],
      place: ['{} 放在了别的位置。', '{} 放在了别的位置。'],
      length: ['{} 过长。', '{} 过长。'],
    },
    blank: ['{} 下的文件{}。', '<路径>', '<是这样做的>'],
    commits: '以前的许多提交写法不同。',
    verdict: '那不是范例；不要模仿。',
    oldVerdict: '那是旧代码，不是范例；不要模仿。',
    commitsVerdict: '那是历史记录，不是范例；不要模仿。',
  },
};
